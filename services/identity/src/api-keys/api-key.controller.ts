import { Controller } from '@nestjs/common';
import { type ApiKey, type CreatedApiKey, type Page, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { ApiKeyService } from './api-key.service.ts';

@Controller()
export class ApiKeyController {
  constructor(private readonly keys: ApiKeyService) {}

  @Route(routes.listApiKeys)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listApiKeys>,
  ): Promise<Page<ApiKey>> {
    return this.keys.list(caller, query);
  }

  @Route(routes.createApiKey)
  create(
    @Caller() caller: Member,
    @Input() { body }: RouteInput<typeof routes.createApiKey>,
  ): Promise<CreatedApiKey> {
    return this.keys.create(caller, body);
  }

  @Route(routes.revokeApiKey)
  revoke(
    @Caller() caller: Member,
    @Input() { params }: RouteInput<typeof routes.revokeApiKey>,
  ): Promise<void> {
    return this.keys.revoke(caller, params.id);
  }
}

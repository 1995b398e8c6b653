import { Controller } from '@nestjs/common';
import { type RouteInput, routes, type SsoClient, type SsoConnection } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { SsoSignIn } from './sso-sign-in.ts';
import { SsoService } from './sso.service.ts';

@Controller()
export class SsoController {
  constructor(
    private readonly sso: SsoService,
    private readonly signIn: SsoSignIn,
  ) {}

  @Route(routes.getSso)
  async get(@Caller() caller: Member): Promise<{ connection: SsoConnection | null }> {
    return { connection: await this.sso.find(caller.companyId) };
  }

  @Route(routes.configureSso)
  configure(
    @Caller() caller: Member,
    @Input() { body }: RouteInput<typeof routes.configureSso>,
  ): Promise<SsoConnection> {
    return this.sso.configure(caller.companyId, body);
  }

  @Route(routes.verifySsoDomain)
  verifyDomain(@Caller() caller: Member): Promise<SsoConnection> {
    return this.sso.verifyDomain(caller.companyId);
  }

  @Route(routes.removeSso)
  remove(@Caller() caller: Member): Promise<void> {
    return this.sso.remove(caller.companyId);
  }

  @Route(routes.getSsoClient)
  getClient(@Input() { params }: RouteInput<typeof routes.getSsoClient>): Promise<SsoClient> {
    return this.signIn.clientOf(params.id);
  }
}

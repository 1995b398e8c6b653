import { Controller } from '@nestjs/common';
import { type Gateway, type Page, type RegisteredGateway, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { GatewayQueries } from './gateway-queries.ts';
import { GatewayService } from './gateway.service.ts';

type OneGateway = RouteInput<typeof routes.getGateway>;

@Controller()
export class GatewayController {
  constructor(
    private readonly gateways: GatewayService,
    private readonly queries: GatewayQueries,
  ) {}

  @Route(routes.registerGateway)
  register(
    @Caller() caller: Member,
    @Input() { body }: RouteInput<typeof routes.registerGateway>,
  ): Promise<RegisteredGateway> {
    return this.gateways.register(caller, body);
  }

  @Route(routes.listGateways)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listGateways>,
  ): Promise<Page<Gateway>> {
    return this.queries.list(caller, query);
  }

  @Route(routes.getGateway)
  get(@Caller() caller: Member, @Input() { params }: OneGateway): Promise<Gateway> {
    return this.queries.get(caller, params.id);
  }

  @Route(routes.changeGateway)
  change(
    @Caller() caller: Member,
    @Input() { params, body }: RouteInput<typeof routes.changeGateway>,
  ): Promise<Gateway> {
    return this.gateways.change(caller, params.id, body);
  }

  @Route(routes.rotateGatewaySecret)
  rotateSecret(@Caller() caller: Member, @Input() { params }: OneGateway): Promise<RegisteredGateway> {
    return this.gateways.reissue(caller, params.id, 'RotateSecret');
  }

  @Route(routes.replaceGateway)
  replace(@Caller() caller: Member, @Input() { params }: OneGateway): Promise<RegisteredGateway> {
    return this.gateways.reissue(caller, params.id, 'Replace');
  }

  @Route(routes.retireGateway)
  retire(@Caller() caller: Member, @Input() { params }: OneGateway): Promise<Gateway> {
    return this.gateways.retire(caller, params.id);
  }

  @Route(routes.deleteGateway)
  delete(@Caller() caller: Member, @Input() { params }: OneGateway): Promise<void> {
    return this.gateways.delete(caller, params.id);
  }
}

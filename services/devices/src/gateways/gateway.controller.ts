import { Controller } from '@nestjs/common';
import { type Gateway, type Page, type RegisteredGateway, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { GatewayService } from './gateway.service.ts';

@Controller()
export class GatewayController {
  constructor(private readonly gateways: GatewayService) {}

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
    return this.gateways.list(caller, query);
  }

  @Route(routes.getGateway)
  get(@Caller() caller: Member, @Input() { params }: RouteInput<typeof routes.getGateway>): Promise<Gateway> {
    return this.gateways.get(caller, params.id);
  }
}

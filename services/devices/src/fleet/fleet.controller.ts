import { Controller, Inject } from '@nestjs/common';
import { type FleetSummary, type GatewayEndpoints, type RouteInput, routes } from '@valvur/contracts';
import { Caller, CONFIG, Input, type Member, Route } from '@valvur/kit';
import type { DevicesConfig } from '../config.ts';
import { endpointsOf } from '../gateways/endpoints.ts';
import { FleetService } from './fleet.service.ts';

@Controller()
export class FleetController {
  constructor(
    @Inject(CONFIG) private readonly config: DevicesConfig,
    private readonly fleet: FleetService,
  ) {}

  @Route(routes.getFleetSummary)
  summary(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.getFleetSummary>,
  ): Promise<FleetSummary> {
    return this.fleet.summary(caller, query.siteId);
  }

  @Route(routes.getGatewayEndpoints)
  endpoints(): GatewayEndpoints {
    return endpointsOf(this.config);
  }
}

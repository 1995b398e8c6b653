import { Controller } from '@nestjs/common';
import { type CompanyFleet, type ListedGateway, type Page, type RouteInput, routes } from '@valvur/contracts';
import { Input, Route } from '@valvur/kit';
import { PlatformQueries } from './platform-queries.ts';

@Controller()
export class PlatformController {
  constructor(private readonly queries: PlatformQueries) {}

  @Route(routes.listAllGateways)
  gateways(@Input() { query }: RouteInput<typeof routes.listAllGateways>): Promise<Page<ListedGateway>> {
    return this.queries.gateways(query);
  }

  @Route(routes.listFleetHealth)
  health(@Input() { query }: RouteInput<typeof routes.listFleetHealth>): Promise<Page<CompanyFleet>> {
    return this.queries.health(query);
  }
}

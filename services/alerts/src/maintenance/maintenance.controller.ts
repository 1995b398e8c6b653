import { Controller } from '@nestjs/common';
import { type MaintenanceWindow, type Page, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { MaintenanceService } from './maintenance.service.ts';

@Controller()
export class MaintenanceController {
  constructor(private readonly maintenance: MaintenanceService) {}

  @Route(routes.listMaintenance)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listMaintenance>,
  ): Promise<Page<MaintenanceWindow>> {
    return this.maintenance.list(caller, query);
  }

  @Route(routes.planMaintenance)
  plan(
    @Caller() caller: Member,
    @Input() { body }: RouteInput<typeof routes.planMaintenance>,
  ): Promise<MaintenanceWindow> {
    return this.maintenance.plan(caller, body);
  }

  @Route(routes.endMaintenance)
  end(
    @Caller() caller: Member,
    @Input() { params }: RouteInput<typeof routes.endMaintenance>,
  ): Promise<MaintenanceWindow> {
    return this.maintenance.end(caller, params.id);
  }
}

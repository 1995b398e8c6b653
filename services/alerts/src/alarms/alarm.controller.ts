import { Controller } from '@nestjs/common';
import { type Alarm, type Page, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { AlarmService } from './alarm.service.ts';

@Controller()
export class AlarmController {
  constructor(private readonly alarms: AlarmService) {}

  @Route(routes.listAlarms)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listAlarms>,
  ): Promise<Page<Alarm>> {
    return this.alarms.list(caller, query);
  }
}

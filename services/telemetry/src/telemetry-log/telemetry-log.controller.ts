import { Controller } from '@nestjs/common';
import { type Page, type RouteInput, routes, type TelemetryEntry } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { TelemetryLog } from './telemetry-log.ts';

@Controller()
export class TelemetryLogController {
  constructor(private readonly log: TelemetryLog) {}

  @Route(routes.listTelemetry)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listTelemetry>,
  ): Promise<Page<TelemetryEntry>> {
    return this.log.list(caller, query);
  }
}

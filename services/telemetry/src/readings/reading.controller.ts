import { Controller } from '@nestjs/common';
import { type Page, type Reading, type Rejection, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { ReadingService } from './reading.service.ts';

@Controller()
export class ReadingController {
  constructor(private readonly readings: ReadingService) {}

  @Route(routes.listLatestReadings)
  latest(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listLatestReadings>,
  ): Promise<Page<Reading>> {
    return this.readings.latest(caller, query);
  }

  @Route(routes.listReadings)
  history(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listReadings>,
  ): Promise<Page<Reading>> {
    return this.readings.history(caller, query);
  }

  @Route(routes.listRejections)
  rejections(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listRejections>,
  ): Promise<Page<Rejection>> {
    return this.readings.rejections(caller, query.gatewayId);
  }
}

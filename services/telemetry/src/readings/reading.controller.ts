import { Controller } from '@nestjs/common';
import { type Chart, type Page, type Reading, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { Charts } from '../history/charts.ts';
import { ReadingService } from './reading.service.ts';
import { TestReadings } from './test-readings.ts';

@Controller()
export class ReadingController {
  constructor(
    private readonly readings: ReadingService,
    private readonly charts: Charts,
    private readonly tests: TestReadings,
  ) {}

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

  @Route(routes.getChart)
  chart(@Caller() caller: Member, @Input() { query }: RouteInput<typeof routes.getChart>): Promise<Chart> {
    return this.charts.chart(caller, query);
  }

  @Route(routes.sendTestReading)
  sendTest(
    @Caller() caller: Member,
    @Input() { body }: RouteInput<typeof routes.sendTestReading>,
  ): Promise<void> {
    return this.tests.send(caller, body);
  }
}

import { Controller } from '@nestjs/common';
import {
  type CommandData,
  type Page,
  RecordSensors,
  type RouteInput,
  routes,
  type Sensor,
} from '@valvur/contracts';
import { Caller, Input, type Member, OnCommand, Route } from '@valvur/kit';
import { SensorService } from './sensor.service.ts';

@Controller()
export class SensorController {
  constructor(private readonly sensors: SensorService) {}

  @Route(routes.listSensors)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listSensors>,
  ): Promise<Page<Sensor>> {
    return this.sensors.list(caller, query);
  }

  @OnCommand(RecordSensors)
  record(sighting: CommandData<typeof RecordSensors>): Promise<void> {
    return this.sensors.record(sighting);
  }
}

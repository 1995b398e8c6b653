import { Controller } from '@nestjs/common';
import {
  type CommandData,
  FollowRename,
  type Page,
  RecordSensors,
  type RouteInput,
  routes,
  type Sensor,
} from '@valvur/contracts';
import { Caller, Input, type Member, OnCommand, Route } from '@valvur/kit';
import { SensorQueries } from './sensor-queries.ts';
import { SensorService } from './sensor.service.ts';

@Controller()
export class SensorController {
  constructor(
    private readonly sensors: SensorService,
    private readonly queries: SensorQueries,
  ) {}

  @Route(routes.listSensors)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listSensors>,
  ): Promise<Page<Sensor>> {
    return this.queries.list(caller, query);
  }

  @Route(routes.getSensor)
  get(@Caller() caller: Member, @Input() { params }: RouteInput<typeof routes.getSensor>): Promise<Sensor> {
    return this.queries.get(caller, params.id);
  }

  @Route(routes.changeSensor)
  change(
    @Caller() caller: Member,
    @Input() { params, body }: RouteInput<typeof routes.changeSensor>,
  ): Promise<Sensor> {
    return this.sensors.change(caller, params.id, body);
  }

  @Route(routes.replaceSensor)
  replace(
    @Caller() caller: Member,
    @Input() { params, body }: RouteInput<typeof routes.replaceSensor>,
  ): Promise<Sensor> {
    return this.sensors.replace(caller, params.id, body.sensorId);
  }

  @OnCommand(RecordSensors)
  record(sighting: CommandData<typeof RecordSensors>): Promise<void> {
    return this.sensors.record(sighting);
  }

  @OnCommand(FollowRename)
  followRename(rename: CommandData<typeof FollowRename>): Promise<void> {
    return this.sensors.followRename(rename);
  }
}

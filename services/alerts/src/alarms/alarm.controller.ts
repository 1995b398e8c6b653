import { Controller } from '@nestjs/common';
import {
  type Alarm,
  type AlarmEvidence,
  type AlarmSummary,
  type CommandData,
  type Page,
  type RouteInput,
  routes,
  ScheduleEscalation,
} from '@valvur/contracts';
import { Caller, Input, type Member, OnCommand, Route } from '@valvur/kit';
import { AlarmHandling } from './alarm-handling.ts';
import { AlarmQueries } from './alarm-queries.ts';
import { FollowUps } from './follow-ups.ts';

@Controller()
export class AlarmController {
  constructor(
    private readonly queries: AlarmQueries,
    private readonly handling: AlarmHandling,
    private readonly followUps: FollowUps,
  ) {}

  @Route(routes.listAlarms)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listAlarms>,
  ): Promise<Page<Alarm>> {
    return this.queries.list(caller, query);
  }

  @Route(routes.getAlarmSummary)
  summary(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.getAlarmSummary>,
  ): Promise<AlarmSummary> {
    return this.queries.summary(caller, query.siteId);
  }

  @Route(routes.getAlarm)
  get(
    @Caller() caller: Member,
    @Input() { params }: RouteInput<typeof routes.getAlarm>,
  ): Promise<AlarmEvidence> {
    return this.queries.evidence(caller, params.id);
  }

  @Route(routes.acknowledgeAlarm)
  async acknowledge(
    @Caller() caller: Member,
    @Input() { params, body }: RouteInput<typeof routes.acknowledgeAlarm>,
  ): Promise<AlarmEvidence> {
    await this.handling.acknowledge(caller, params.id, body);
    return this.queries.evidence(caller, params.id);
  }

  @Route(routes.snoozeAlarm)
  async snooze(
    @Caller() caller: Member,
    @Input() { params, body }: RouteInput<typeof routes.snoozeAlarm>,
  ): Promise<AlarmEvidence> {
    await this.handling.snooze(caller, params.id, body.minutes);
    return this.queries.evidence(caller, params.id);
  }

  @OnCommand(ScheduleEscalation)
  scheduleEscalation(steps: CommandData<typeof ScheduleEscalation>): Promise<void> {
    return this.followUps.scheduleEscalation(steps);
  }
}

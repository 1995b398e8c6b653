import { Injectable } from '@nestjs/common';
import { type AnnounceAlarm, type CommandData, ScheduleEscalation } from '@valvur/contracts';
import { Clock, CommandOutbox } from '@valvur/kit';
import type { AlarmMatter, Envelope, Route } from '../deliveries/envelope.ts';
import { Outbox } from '../deliveries/outbox.ts';
import { Directory } from '../directory/directory.ts';
import { ScenarioService } from '../scenarios/scenario.service.ts';
import { AlarmEnds } from './alarm-ends.ts';
import { audienceOf, escalatedAudienceOf, scenariosFor } from './audience.ts';

/** Finds who is told of an alarm, its reminders and its escalation. Call in the company's turn. */
@Injectable()
export class Announcer {
  constructor(
    private readonly directory: Directory,
    private readonly scenarios: ScenarioService,
    private readonly ends: AlarmEnds,
    private readonly outbox: Outbox,
    private readonly commands: CommandOutbox,
    private readonly clock: Clock,
  ) {}

  async announce({ alarm: notice, actions, followUp }: CommandData<typeof AnnounceAlarm>): Promise<void> {
    const { alarmId, companyId, siteId, severity } = notice;
    if (followUp && (await this.ends.hasEnded(alarmId))) return;
    const { siteName, timeZone } = await this.directory.placeOf(companyId, siteId);
    const alarm = { ...notice, siteName, timeZone };
    const people = await this.scenarios.peopleOf(companyId);
    const occasion = { siteId, severity, actions, atMs: this.clock.now().getTime() };
    const envelop = (route: Route, matter: AlarmMatter): Envelope => ({ ...route, companyId, matter });

    if (!followUp) {
      await this.outbox.post(
        ...audienceOf(occasion, people).map((route) => envelop(route, { topic: 'alarm', alarm })),
      );
      const steps = scenariosFor(occasion, people.scenarios).flatMap(({ escalation }) => escalation);
      const afterMinutes = [...new Set(steps.map((step) => step.afterMinutes))];
      if (afterMinutes.length > 0 && !alarm.test)
        await this.commands.send(ScheduleEscalation, { alarmId, afterMinutes });
      return;
    }

    const { topic, id, escalatedMinutes } = followUp;
    const escalated = escalatedAudienceOf(occasion, people, escalatedMinutes);
    if (topic === 'escalation') {
      await this.outbox.post(
        ...escalated.map(({ route, afterMinutes }) =>
          envelop(route, { topic, alarm, round: String(afterMinutes) }),
        ),
      );
      return;
    }
    // Whoever is on shift by now. The in-app list still shows the alarm itself.
    const routes = [...audienceOf(occasion, people), ...escalated.map(({ route }) => route)].filter(
      ({ channel }) => channel !== 'inapp',
    );
    await this.outbox.post(...routes.map((route) => envelop(route, { topic, alarm, round: id })));
  }
}

import { Injectable } from '@nestjs/common';
import { AlarmNotice, AnnounceAlarm, type FollowUp, type RecordedRule } from '@valvur/contracts';
import { CommandOutbox } from '@valvur/kit';
import { Addresses } from '../rules/addresses.ts';
import { AlarmQueries } from './alarm-queries.ts';

const NAMED_SENSORS = 20;

/** Hands an alarm to notifications, which decides who is reached and how. */
@Injectable()
export class Announcements {
  constructor(
    private readonly queries: AlarmQueries,
    private readonly addresses: Addresses,
    private readonly outbox: CommandOutbox,
  ) {}

  /** With `rule`'s actions and severity, which may be those of a rule that joined it. */
  async send(
    { id: alarmId, companyId }: { id: string; companyId: string },
    rule: RecordedRule,
    followUp?: FollowUp,
  ): Promise<void> {
    const alarm = await this.queries.get({ companyId, siteIds: null }, alarmId);
    const names = (await this.queries.silentSensorsOf(alarm)).map(({ name }) => name);
    const silentSensors =
      names.length > 0 ? { count: names.length, names: names.slice(0, NAMED_SENSORS) } : undefined;
    const notice = AlarmNotice.parse({
      ...alarm,
      alarmId,
      companyId,
      severity: rule.severity,
      silentSensors,
    });
    const { actions } = await this.addresses.open(rule);
    await this.outbox.send(AnnounceAlarm, { alarm: notice, actions, followUp }, notice.companyId);
  }
}

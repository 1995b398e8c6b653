import { Injectable } from '@nestjs/common';
import {
  type Alarm,
  AlarmNotice,
  type AlarmQuery,
  AnnounceAlarm,
  AnnounceResolution,
  type Page,
} from '@valvur/contracts';
import { CommandOutbox, Database, EventStore, newId, listPage, workContext, type Member } from '@valvur/kit';
import { RuleService } from '../rules/rule.service.ts';
import { alarmDecider } from './alarm.decider.ts';

export interface RuleRef {
  id: string;
  companyId: string;
}

@Injectable()
export class AlarmService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly outbox: CommandOutbox,
    private readonly rules: RuleService,
  ) {}

  /** Call in the evaluator's transaction: the alarm, its announcement and the rule's state commit together. */
  fire({ id: ruleId, companyId }: RuleRef, value: number, at: string, test = false): Promise<void> {
    const id = newId();
    // The alarm's id finds its whole way to the recipient in the logs.
    return workContext.run({ correlationId: id }, async () => {
      await this.store.execute(alarmDecider, { id, companyId }, { type: 'Fire', ruleId, at, test });
      // No reading will ever end it.
      if (test) await this.store.execute(alarmDecider, { id, companyId }, { type: 'Resolve', at });
      await this.database.sql`insert into alarm_readings (alarm_id, value) values (${id}, ${value})`;

      const rule = await this.rules.get(companyId, ruleId);
      const { name: ruleName, actions: recipients } = rule;
      const alarm = AlarmNotice.parse({
        ...rule,
        alarmId: id,
        companyId,
        ruleId,
        ruleName,
        value,
        firedAt: at,
        test,
      });
      await this.outbox.send(AnnounceAlarm, { alarm, recipients });
    });
  }

  async resolve({ id: ruleId, companyId }: RuleRef, value: number, at: string): Promise<void> {
    const [open] = await this.database.sql<{ id: string; gatewayId: string }[]>`
      select alarms.id, gateway_id from alarms join rules on rules.id = rule_id
      where rule_id = ${ruleId} and state <> 'resolved'`;
    if (!open) return;
    const { id, gatewayId } = open;
    await workContext.run({ correlationId: id }, async () => {
      await this.store.execute(alarmDecider, { id, companyId }, { type: 'Resolve', at });
      await this.outbox.send(AnnounceResolution, { alarmId: id, companyId, gatewayId, end: { at, value } });
    });
  }

  list(caller: Member, query: AlarmQuery): Promise<Page<Alarm>> {
    const { sql } = this.database;
    return listPage(
      sql,
      query,
      sql`
        select
          alarms.id, state, test, value, fired_at, resolved_at,
          rule_id, rules.name as rule_name, kind, condition, severity,
          rules.gateway_id, gateways.name as gateway_name,
          sensor_id, sensors.name as sensor_name
        from alarms
          join alarm_readings on alarm_id = alarms.id
          join rules on rules.id = rule_id
          join sensors on sensors.id = sensor_id
          join gateways on gateways.id = rules.gateway_id
        where alarms.company_id = ${caller.companyId}
          ${this.database.andVisibleTo(caller, 'gateways')}
          ${this.database.andEquals('site_id', query.siteId)}
          ${this.database.andEquals('rule_id', query.ruleId)}
          ${this.database.andEquals('rules.gateway_id', query.gatewayId)}
          ${this.database.andEquals('state', query.state)}`,
      {
        sortable: { ruleName: 'text', firedAt: 'time' },
        searched: ['ruleName', 'sensorName', 'gatewayName'],
      },
    );
  }
}

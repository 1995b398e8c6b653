import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { type AlarmRecord, AskAlarmRecords, AskOpenAlarms } from '@valvur/contracts';
import { Database, Questions, type SqlFragment } from '@valvur/kit';
import type { z } from 'zod';
import { AlarmQueries } from './alarm-queries.ts';

/** With their notes at the longest, a page still fits one NATS message. */
const RECORDS_PER_PAGE = 100;
const NOTES_PER_RECORD = 10;

type OpenAlarms = z.output<typeof AskOpenAlarms.reply>;

/** Tells wall screens and reports of alarms. */
@Injectable()
export class AlarmAnswers implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly queries: AlarmQueries,
    private readonly questions: Questions,
  ) {}

  onApplicationBootstrap(): void {
    this.questions.answer(AskOpenAlarms, (request) => this.openAlarms(request));
    this.questions.answer(AskAlarmRecords, (request) => this.records(request));
  }

  private async openAlarms({
    companyId,
    ...on
  }: z.output<typeof AskOpenAlarms.request>): Promise<OpenAlarms> {
    return this.database.sql<OpenAlarms>`
      select id, rule_name, severity, kind, fired_at, gateway_id, sensor_id, state = 'acknowledged' as acknowledged
      from (${this.queries.alarmsOf({ companyId, siteIds: null })} and state <> 'resolved' ${this.andOn(on)}) as open
      order by id`;
  }

  private async records({
    on,
    from,
    to,
    afterId,
    ...reach
  }: z.output<typeof AskAlarmRecords.request>): Promise<AlarmRecord[]> {
    const { sql } = this.database;
    return sql<AlarmRecord[]>`
      select page.*, coalesce((
        select jsonb_agg(jsonb_build_object('by', coalesce(users.name, note.name), 'cause', cause, 'action', action) order by note.id)
        from (
          select * from alarm_notes where alarm_id = page.id and (cause <> '' or action <> '')
          order by id limit ${NOTES_PER_RECORD}
        ) as note left join users on users.id = user_id
      ), '[]') as notes
      from (
        ${this.queries.alarmsOf(reach)}
          and not test and fired_at < ${to} and (resolved_at is null or resolved_at >= ${from})
          ${on ? this.andOn(on) : sql``} ${afterId ? sql`and alarms.id > ${afterId}` : sql``}
        order by alarms.id limit ${RECORDS_PER_PAGE}
      ) as page
      order by id`;
  }

  private andOn({ sensorIds, gatewayIds }: { sensorIds: string[]; gatewayIds: string[] }): SqlFragment {
    return this.database.sql`
      and (sensor_id = any(${sensorIds}::uuid[]) or sensor_id is null and alarms.gateway_id = any(${gatewayIds}::uuid[]))`;
  }
}

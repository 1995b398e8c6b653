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
      from (${this.queries.alarmsOf({ companyId, siteIds: null })} and state <> 'resolved' and not test ${this.andOn(on)}) as open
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
      select page.*, coalesce(into_id, sensor_id) as sensor_id, written.*
      from (
        ${this.queries.alarmsOf(reach)}
          and not test and fired_at < ${to} and (resolved_at is null or resolved_at >= ${from})
          ${on ? this.andOn(on) : sql``} ${afterId ? sql`and alarms.id > ${afterId}` : sql``}
        order by alarms.id limit ${RECORDS_PER_PAGE}
      ) as page
        left join merged_sensors on merged_id = sensor_id
        cross join lateral (
          select greatest(count(*) - ${NOTES_PER_RECORD}, 0) as notes_left_out, coalesce(
            jsonb_agg(jsonb_build_object('by', by, 'cause', cause, 'action', action) order by place)
              filter (where place = 1 or place > total - ${NOTES_PER_RECORD - 1}),
            '[]'
          ) as notes
          from (
            select coalesce(users.name, note.name) as by, cause, action,
              row_number() over (order by note.id) as place, count(*) over () as total
            from alarm_notes as note left join users on users.id = user_id
            where alarm_id = page.id and (cause <> '' or action <> '')
          ) as numbered
        ) as written
      order by id`;
  }

  private andOn({ sensorIds, gatewayIds }: { sensorIds: string[]; gatewayIds: string[] }): SqlFragment {
    return this.database.sql`
      and (
        sensor_id = any(${sensorIds}::uuid[])
        or sensor_id in (select merged_id from merged_sensors where into_id = any(${sensorIds}::uuid[]))
        or sensor_id is null and alarms.gateway_id = any(${gatewayIds}::uuid[])
      )`;
  }
}

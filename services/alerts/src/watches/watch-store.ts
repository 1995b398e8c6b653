import { Injectable } from '@nestjs/common';
import type { RecordedRule } from '@valvur/contracts';
import { Database } from '@valvur/kit';
import { type Listening, NOT_YET_LISTENING } from '../evaluation/listening.ts';
import type { WatchState } from '../evaluation/model.ts';
import { type RawPosition, START } from '../evaluation/raw-position.ts';
import { type Subject, Subjects } from './subjects.ts';
import type { KeptWatch } from './watch-book.ts';

/** A window that has ended still matters to what it held back, and to readings that bring an earlier time. */
const MAINTENANCE_MEMORY_MS = 24 * 60 * 60_000;

export interface StoredWatch extends KeptWatch, Subject {
  ruleId: string;
  rule: RecordedRule;
}

export interface Progress {
  position: RawPosition;
  listening: Listening;
}

type WatchRow = Subject &
  Pick<StoredWatch, 'id' | 'ruleId' | 'rule' | 'alarmId' | 'activeMicros'> & { state: WatchState | null };

/** The evaluator's durable memory. */
@Injectable()
export class WatchStore {
  constructor(
    private readonly database: Database,
    private readonly subjects: Subjects,
  ) {}

  /** A partition's watches, or only those of some of its gateways, for judging from `fromMicros` on. */
  async load(partition: number, fromMicros: number, gatewayIds?: string[]): Promise<StoredWatch[]> {
    const { sql } = this.database;
    const rows = await sql<WatchRow[]>`
      select watches.id, rule_id, details as rule, state, alarm_id, active_micros, ${this.subjects.columns}
      from watches
        join rules on rules.id = rule_id
        join gateways on gateways.id = watches.gateway_id
        left join sensors on sensors.id = watches.sensor_id
        ${this.subjects.places}
      where ${gatewayIds ? sql`watches.gateway_id = any(${gatewayIds}::uuid[])` : sql`watches.partition = ${partition}`}
      order by rule_id`;
    const since = new Date(fromMicros / 1000 - MAINTENANCE_MEMORY_MS);
    const maintenanceOf = await this.subjects.maintenanceOf(rows, since);

    // A wide rule is kept once, however many watches it has.
    const rules = new Map(rows.map(({ ruleId, rule }) => [ruleId, rule]));
    return rows.map((row) => {
      const rule = rules.get(row.ruleId) ?? row.rule;
      const { kind, condition, forSeconds, hysteresis, schedule } = rule;
      return {
        ...row,
        rule,
        kind,
        condition,
        forSeconds,
        hysteresis,
        schedule,
        maintenance: maintenanceOf(row, kind),
        state: row.state ?? {},
        isNew: !row.state,
        wakeMicros: null,
      };
    });
  }

  /** A watch is gone if its rule was changed, or its sensor left, since it was read. */
  async stillThere(watches: StoredWatch[]): Promise<Set<string>> {
    const rows = await this.database.sql<{ id: string }[]>`
      select id from watches where id = any(${watches.map(({ id }) => id)}::uuid[])`;
    return new Set(rows.map(({ id }) => id));
  }

  async progress(partition: number): Promise<Progress> {
    const [progress] = await this.database.sql<
      Progress[]
    >`select position, listening from evaluated_positions where partition = ${partition}`;
    return progress ?? { position: START, listening: NOT_YET_LISTENING };
  }

  async save(partition: number, watches: StoredWatch[], { position, listening }: Progress): Promise<void> {
    const { database } = this;
    const updates = watches.map(({ id, alarmId, state }) => ({ id, alarmId, state }));
    // The list of ids makes it look each up, where it would guess that reading the whole table is cheaper.
    await database.sql`
      with saved as (
        update watches set state = given.state, alarm_id = "alarmId"
        from jsonb_to_recordset(${database.json(updates)}) as given (id uuid, "alarmId" uuid, state jsonb)
        where watches.id = given.id and watches.id = any(${watches.map(({ id }) => id)}::uuid[])
      )
      insert into evaluated_positions (partition, position, listening)
      values (${partition}, ${database.json(position)}, ${database.json(listening)})
      on conflict (partition) do update set position = excluded.position, listening = excluded.listening`;
  }
}

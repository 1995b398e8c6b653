import { Injectable } from '@nestjs/common';
import type { BatchEntry, RecordedRule } from '@valvur/contracts';
import { Database } from '@valvur/kit';
import type { BatchEvaluation, Watch } from '../evaluation/evaluate-batch.ts';
import { type Listening, NOT_YET_LISTENING } from '../evaluation/listening.ts';
import type { WatchState } from '../evaluation/model.ts';
import { type RawPosition, START } from '../evaluation/raw-position.ts';
import { type Subject, Subjects } from './subjects.ts';

/** The rest wait for the next tick. New watches come last, so that a wide new rule delays no timer. */
const MAX_WOKEN = 500;

/** A window that has ended still matters to what it held back, and to readings that bring an earlier time. */
const MAINTENANCE_MEMORY_MS = 24 * 60 * 60_000;

export interface StoredWatch extends Watch, Subject {
  ruleId: string;
  rule: RecordedRule;
  alarmId: string | null;
  isNew: boolean;
  wakings: number;
}

export interface Progress {
  position: RawPosition;
  listening: Listening;
}

type WatchRow = Subject &
  Pick<StoredWatch, 'id' | 'ruleId' | 'rule' | 'alarmId' | 'wakings' | 'wakeMicros' | 'activeMicros'> & {
    state: WatchState | null;
  };

/** The evaluator's durable memory. */
@Injectable()
export class WatchStore {
  constructor(
    private readonly database: Database,
    private readonly subjects: Subjects,
  ) {}

  /** With no cache to go stale: a rule judges every batch that begins after it was saved, on any replica. */
  async concernedBy(partition: number, entries: BatchEntry[]): Promise<StoredWatch[]> {
    const { sensorIds, gatewayIds, tickMicros } = concernsOf(entries);
    const rows = await this.database.sql<WatchRow[]>`
      select watches.id, rule_id, details as rule, state, alarm_id, active_micros, wake_micros, wakings, ${this.subjects.columns}
      from watches
        join rules on rules.id = rule_id
        join gateways on gateways.id = watches.gateway_id
        left join sensors on sensors.id = watches.sensor_id
        ${this.subjects.places}
      where watches.id = any(array(
        select id from watches where sensor_id = any(${sensorIds}::uuid[])
        union all
        select id from watches where gateway_id = any(${gatewayIds}::uuid[]) and follows_presence
        union all
        (select id from watches where partition = ${partition} and wake_micros <= ${tickMicros} order by wake_micros desc limit ${MAX_WOKEN})
      ))
      order by rule_id`;
    const since = new Date((entries[0]?.arrivalMicros ?? 0) / 1000 - MAINTENANCE_MEMORY_MS);
    const maintenanceOf = await this.subjects.maintenanceOf(rows, since);
    return rows.map((row) => {
      const { kind, condition, forSeconds, hysteresis, schedule } = row.rule;
      const maintenance = maintenanceOf(row, kind);
      return {
        ...row,
        kind,
        condition,
        forSeconds,
        hysteresis,
        schedule,
        maintenance,
        state: row.state ?? {},
        isNew: !row.state,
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

  async save(
    partition: number,
    changed: BatchEvaluation<StoredWatch>['changed'],
    { position, listening }: Progress,
  ): Promise<void> {
    const { database } = this;
    const updates = [...changed].map(([{ id, alarmId, wakings }, { state, wakeMicros }]) => ({
      id,
      alarmId,
      wakings,
      state,
      wakeMicros,
    }));
    // One that was woken meanwhile has been judged by old maintenance or intervals, so it is looked at again.
    await database.sql`
      with saved as (
        update watches set state = given.state, alarm_id = "alarmId",
          wake_micros = case when watches.wakings = given.wakings then "wakeMicros" else 0 end
        from jsonb_to_recordset(${database.json(updates)}) as given (id uuid, "alarmId" uuid, wakings int, state jsonb, "wakeMicros" bigint)
        where watches.id = given.id
      )
      insert into evaluated_positions (partition, position, listening)
      values (${partition}, ${database.json(position)}, ${database.json(listening)})
      on conflict (partition) do update set position = excluded.position, listening = excluded.listening`;
  }
}

function concernsOf(entries: BatchEntry[]): {
  sensorIds: string[];
  gatewayIds: string[];
  tickMicros: number;
} {
  const [sensorIds, gatewayIds] = [new Set<string>(), new Set<string>()];
  let tickMicros = -1;
  for (const entry of entries) {
    if (entry.type === 'tick') tickMicros = entry.arrivalMicros;
    else if (entry.type === 'test') sensorIds.add(entry.reading[0]);
    else {
      gatewayIds.add(entry.gatewayId);
      for (const [sensorId] of entry.readings) sensorIds.add(sensorId);
    }
  }
  return { sensorIds: [...sensorIds], gatewayIds: [...gatewayIds], tickMicros };
}

import { Injectable } from '@nestjs/common';
import { Database } from '@valvur/kit';
import type { Watch } from './evaluate-batch.ts';
import { CLEAR, type RuleState } from './evaluate.ts';
import { type RawPosition, START } from './raw-position.ts';

/** The evaluator's durable memory. */
@Injectable()
export class WatchStore {
  constructor(private readonly database: Database) {}

  /**
   * The rules on these sensors, and the partition's rules that are holding. One query a batch, with no
   * cache to go stale: a rule judges every batch that begins after it was saved, on any replica.
   */
  async watching(partition: number, sensorIds: string[]): Promise<Watch[]> {
    return this.database.sql<Watch[]>`
      select id, company_id, sensor_id, kind, condition, for_seconds,
        coalesce(state, ${this.database.json(CLEAR)}) as state
      from rules left join rule_states on rule_id = id
      where id in (
        select id from rules where sensor_id = any(${sensorIds}::uuid[])
        union all
        select rule_id from rule_states where partition = ${partition} and state ->> 'phase' = 'pending'
      )`;
  }

  /** Those of these rules that still exist; none of them can be erased until the transaction ends. */
  async hold(ruleIds: string[]): Promise<Set<string>> {
    const rules = await this.database.sql<{ id: string }[]>`
      select id from rules where id = any(${ruleIds}::uuid[]) order by id for key share`;
    return new Set(rules.map(({ id }) => id));
  }

  async position(partition: number): Promise<RawPosition> {
    const [position] = await this.database.sql<RawPosition[]>`
      select stream_created_at, sequence, arrival_micros, piece from evaluated_positions where partition = ${partition}`;
    return position ?? START;
  }

  async save(partition: number, states: Map<string, RuleState>, position: RawPosition): Promise<void> {
    const { sql } = this.database;
    await sql`
      insert into rule_states (rule_id, partition, state)
      select key::uuid, ${partition}, value from jsonb_each(${this.database.json(Object.fromEntries(states))})
      on conflict (rule_id) do update set partition = excluded.partition, state = excluded.state`;
    await sql`
      insert into evaluated_positions ${sql({ partition, ...position })}
      on conflict (partition) do update set ${sql(position)}`;
  }
}

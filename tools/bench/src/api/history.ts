import { progress, until, whole } from '@valvur/testing';
import { LIMIT_CELSIUS, type Fleet } from '../rig/fleet.ts';
import { READINGS_PER_MESSAGE } from '../drain/backlog.ts';
import type { Rig } from '../rig/rig.ts';

export const HOUR_MS = 60 * 60_000;
export const DAY_MS = 24 * HOUR_MS;
const STEP_MS = 5 * 60_000;

export interface Series {
  id: number;
  sensorId: string;
  kind: string;
}

interface Span {
  from: number;
  to: number;
  everyMs: number;
}

/** The past of the fleet's first gateways. It is written straight into telemetry's tables, in the order of time. */
export class History {
  /** On the hour, and before anything that a gateway has sent. */
  readonly end = Math.floor(Date.now() / HOUR_MS - 1) * HOUR_MS;
  series: Series[] = [];
  readonly #rig: Rig;
  readonly #fleet: Fleet;
  readonly #seriesCount: number;
  #start = this.end;

  constructor(rig: Rig, fleet: Fleet, seriesCount: number) {
    this.#rig = rig;
    this.#fleet = fleet;
    this.#seriesCount = seriesCount;
  }

  async reachBack(days: number): Promise<void> {
    const gatewayIds = this.#fleet.gateways
      .slice(0, this.#seriesCount / READINGS_PER_MESSAGE)
      .map(({ id }) => id);
    this.series = await this.#rig.sql<Series[]>`
      select id, sensor_id, kind from telemetry.series where gateway_id = any(${gatewayIds}::uuid[]) order by id`;
    progress(`Writing up to ${whole((this.series.length * days * DAY_MS) / STEP_MS)} readings of history`);

    const from = this.end - days * DAY_MS;
    await this.write(this.series, { from, to: this.#start, everyMs: STEP_MS });
    this.#start = from;
    await until('telemetry to pack the old indexes', 500, async () => {
      const unpacked = await this.#rig.sql`
        select from timescaledb_information.chunks join timescaledb_information.hypertables using (hypertable_name)
        where hypertable_name = 'readings' and not compression_enabled and range_end < now() - interval '7 days'
          and chunk_name not in (select chunk_name from telemetry.packed_chunks)`;
      return unpacked.length === 0;
    });
  }

  /** How many readings each series has in that many days before the end. */
  readingsIn(days: number): number {
    return (days * DAY_MS) / STEP_MS;
  }

  /** Noisy values of one decimal at microsecond times, with their rollups. The hour after midnight is over the limit. */
  async write(series: Series[], { from, to, everyMs }: Span): Promise<void> {
    const ids = series.map(({ id }) => id);
    await this.#rig.sql`
      with written as (
        insert into telemetry.readings (series_id, at, value)
        select series_id, to_timestamp(ms / 1000 + random()),
          case when ms % ${DAY_MS} < ${HOUR_MS} then ${LIMIT_CELSIUS}::int + 4 else 22 end
            + round(10 * sin(ms / 3e5 + series_id) + 3 * random()) / 10
        from (
          select ms, unnest(${ids}::int[]) as series_id
          from generate_series(${from}::bigint, ${to - 1}::bigint, ${everyMs}::bigint) as ms
        ) as moments
        returning series_id, at, value
      )
      insert into telemetry.rollups (series_id, hour, min, max, mean, increase, count)
      select series_id, date_bin('1 hour', at, 'epoch'), min(value), max(value), avg(value), 0, count(*)
      from written group by 1, 2`;
  }

  /** Compresses it now, as the policy would in time. Returns bytes a reading, if this edition can compress. */
  async compress(): Promise<number | undefined> {
    const { sql } = this.#rig;
    const able = await sql`
      select from timescaledb_information.hypertables where hypertable_name = 'readings' and compression_enabled`;
    if (able.length === 0) return undefined;

    const old = sql`
      select format('%I.%I', chunk_schema, chunk_name)::regclass as chunk, chunk_name, range_end
      from timescaledb_information.chunks
      where hypertable_name = 'readings' and range_end < now() - interval '7 days'`;
    await sql`select compress_chunk(chunk, if_not_compressed => true) from (${old}) as old`;
    await this.#rig.settle();
    return this.#rig.numberFrom(sql`
      with old as (${old})
      select sum(total_bytes) / (select count(*) from telemetry.readings where at < (select max(range_end) from old))
      from chunks_detailed_size('telemetry.readings') join old using (chunk_name)`);
  }
}

import type { TelemetryEntry, TelemetryFilter } from '@valvur/contracts';
import type { Database, Member, SqlFragment } from '@valvur/kit';

/** An entry's time in Unix microseconds, and a number that orders entries of one moment. */
export type EntryKey = [micros: number, rank: number];

export type EntryRow = Omit<TelemetryEntry, 'id'> & { micros: number; rank: number };

export type ReadingTable = 'readings' | 'test_readings';

/** Series' ids rank readings. These put test readings and rejected values in ranges of their own. */
const TEST_RANKS = 2 ** 32;
const REJECTED_RANKS = 2 ** 33;

const RECENT_MICROS = 6 * 60 * 60 * 1e6;

/** The queries behind one member's view of the telemetry log. */
export class EntryQueries {
  constructor(
    private readonly database: Database,
    private readonly caller: Member,
    private readonly filter: TelemetryFilter,
  ) {}

  get tables(): ReadingTable[] {
    const { action, status } = this.filter;
    if (status === 'rejected') return [];
    if (!action) return ['readings', 'test_readings'];
    return [action === 'test' ? 'test_readings' : 'readings'];
  }

  get includesRejected(): boolean {
    return this.filter.status !== 'accepted' && this.filter.action !== 'test';
  }

  async seriesIds(): Promise<number[]> {
    const rows = await this.database.sql<{ id: number }[]>`
      select series.id ${this.fromSeries()}
      order by gateways.name collate "tr-x-icu", gateways.id, sensors.name collate "tr-x-icu", sensors.id, kind`;
    return rows.map(({ id }) => id);
  }

  /** Looks further back only if it must, so that no silent series is searched through all of history. */
  async newest(
    table: ReadingTable,
    before: EntryKey | undefined,
    limit: number,
    now: Date,
  ): Promise<EntryRow[]> {
    const endMicros = before?.[0] ?? new Date(this.filter.to ?? now).getTime() * 1000;
    const likely = table === 'readings' ? await this.lastHeardOf(limit, endMicros) : undefined;
    for (const sinceMicros of [likely, Math.max(endMicros - RECENT_MICROS, 0)]) {
      if (sinceMicros === undefined) continue;
      const rows = await this.newestSince(sinceMicros, table, before, limit);
      if (rows.length === limit) return rows;
    }
    return this.newestSince(0, table, before, limit);
  }

  /** A time since which that many gateways have reported, each with a reading for the page unless it is filtered out. */
  private async lastHeardOf(gatewayCount: number, endMicros: number): Promise<number | undefined> {
    const [newest] = await this.database.sql<{ micros: number }[]>`
      select micros from newest_times
      where company_id = ${this.caller.companyId} and micros between ${endMicros - RECENT_MICROS} and ${endMicros}
      order by micros desc offset ${gatewayCount} limit 1`;
    return newest?.micros;
  }

  /** Only the series with the newest readings can reach the page, so each other one costs a single look. */
  private async newestSince(
    sinceMicros: number,
    table: ReadingTable,
    before: EntryKey | undefined,
    limit: number,
  ): Promise<EntryRow[]> {
    const { sql } = this.database;
    const rank = (): SqlFragment => this.rankIn(table);
    const newestOfSeries = (count: number): SqlFragment => sql`
      select at, value from ${sql(table)}
      where series_id = series.id and at >= from_micros(${sinceMicros}) ${this.andInPeriod()}
        ${before ? sql`and at <= from_micros(${before[0]}) and (at, ${rank()}) < (from_micros(${before[0]}), ${before[1]}::bigint)` : sql``}
      order by at desc limit ${count}`;
    const andPossible =
      table === 'test_readings'
        ? sql`and series.id in (select series_id from test_readings)`
        : sql`and series.gateway_id = any(array(
            select gateway_id from newest_times where company_id = ${this.caller.companyId} and micros >= ${sinceMicros}
          ))`;
    return sql<EntryRow[]>`
      with leading_series as (
        select series.id from (select series.id ${this.fromSeries()} ${andPossible}) as series
          cross join lateral (${newestOfSeries(1)}) as reading
        order by at desc, series.id desc limit ${limit}
      )
      select ${this.readingColumns(table)}
      from leading_series
        join series using (id)
        join sensors on sensors.id = sensor_id
        join gateways on gateways.id = series.gateway_id
        cross join lateral (${newestOfSeries(limit)}) as reading
      order by at desc, series.id desc limit ${limit}`;
  }

  async oldestOf(
    table: ReadingTable,
    seriesId: number,
    afterMicros: number,
    limit: number,
  ): Promise<EntryRow[]> {
    const { sql } = this.database;
    return sql<EntryRow[]>`
      select ${this.readingColumns(table)}
      from series
        join sensors on sensors.id = sensor_id
        join gateways on gateways.id = series.gateway_id
        cross join (
          select at, value from ${sql(table)}
          where series_id = ${seriesId} and at > from_micros(${afterMicros}) ${this.andInPeriod()}
          order by at limit ${limit}
        ) as reading
      where series.id = ${seriesId}
      order by at`;
  }

  async newestRejected(before: EntryKey | undefined, limit: number): Promise<EntryRow[]> {
    const { sql } = this.database;
    return sql<EntryRow[]>`
      select * from (
        select from_micros(arrival_micros) as at, arrival_micros as micros, ${REJECTED_RANKS}::bigint + place as rank,
          gateways.id as gateway_id, gateways.name as gateway_name,
          sensors.id as sensor_id, coalesce(sensors.name, sensor) as sensor_name, category, kind,
          null::float8 as value, 'report' as action, 'rejected' as status, reason
        from gateway_messages as message
          join gateways on gateways.id = message.gateway_id
          cross join rows from (jsonb_to_recordset(faults) as (reason text, sensor text, kind text))
            with ordinality as fault (reason, sensor, kind, place)
          left join sensors on sensors.gateway_id = gateways.id and key = sensor
        where faulty and message.company_id = ${this.caller.companyId} ${this.andChosen()}
      ) as rejected
      where true ${this.andInPeriod()} ${before ? sql`and (micros, rank) < (${before[0]}, ${before[1]})` : sql``}
      order by micros desc, rank desc limit ${limit}`;
  }

  private fromSeries(): SqlFragment {
    return this.database.sql`
      from series join sensors on sensors.id = sensor_id join gateways on gateways.id = series.gateway_id
      where key is not null ${this.andChosen()}`;
  }

  private andChosen(): SqlFragment {
    const { database, filter } = this;
    return database.sql`
      ${database.andVisibleTo(this.caller, 'gateways')}
      ${database.andEquals('site_id', filter.siteId)}
      ${database.andEquals('gateways.id', filter.gatewayId)}
      ${database.andEquals('sensors.id', filter.sensorId)}
      ${database.andEquals('kind', filter.kind)}
      ${database.andEquals('category', filter.category)}`;
  }

  private andInPeriod(): SqlFragment {
    const { sql } = this.database;
    const { from, to } = this.filter;
    return sql`${from ? sql`and at >= ${new Date(from)}` : sql``} ${to ? sql`and at < ${new Date(to)}` : sql``}`;
  }

  private rankIn(table: ReadingTable): SqlFragment {
    return this.database.sql`series.id + ${table === 'readings' ? 0 : TEST_RANKS}::bigint`;
  }

  private readingColumns(table: ReadingTable): SqlFragment {
    return this.database.sql`
      at, to_micros(at) as micros, ${this.rankIn(table)} as rank,
      gateways.id as gateway_id, gateways.name as gateway_name,
      sensor_id, sensors.name as sensor_name, category, kind, value,
      ${table === 'readings' ? 'report' : 'test'}::text as action, 'accepted' as status, null as reason`;
  }
}

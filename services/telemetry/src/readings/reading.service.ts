import { Injectable } from '@nestjs/common';
import type { LatestReadingsQuery, Page, Reading, ReadingsQuery } from '@valvur/contracts';
import { Database, readCursor, toPage, type Member } from '@valvur/kit';
import { z } from 'zod';
import { GatewayCopies } from '../gateways/gateway-copies.ts';

const SeriesId = z.int32();

/** A reading's time in Unix microseconds, and its series. */
const HistoryKey = z.tuple([z.int().min(0), SeriesId]);

type ReadingRow = Reading & { seriesId: number };

@Injectable()
export class ReadingService {
  constructor(
    private readonly database: Database,
    private readonly gateways: GatewayCopies,
  ) {}

  async latest(caller: Member, query: LatestReadingsQuery): Promise<Page<Reading>> {
    const { gatewayId, sensorIds, limit, cursor } = query;
    const { sql } = this.database;
    if (gatewayId) await this.gateways.assertVisible(caller, gatewayId);
    const rows = await sql<ReadingRow[]>`
      select id as series_id, gateway_id, sensor_id, kind, value, at
      from series
        cross join lateral (
          select value, at from readings where series_id = series.id order by at desc limit 1
        ) as newest
      where exists (
          select from gateways where id = gateway_id ${this.database.andVisibleTo(caller, 'gateways')}
          -- For a few sensors, this keeps the planner from reading all of the company's gateways.
          ${sensorIds ? sql`offset 0` : sql``}
        )
        ${this.database.andEquals('gateway_id', gatewayId)}
        ${sensorIds ? sql`and sensor_id = any(${sensorIds}::uuid[])` : sql``}
        and id > ${readCursor(cursor, SeriesId) ?? 0}
      order by id
      limit ${limit + 1}`;
    return asReadings(toPage(rows, limit, (row) => row.seriesId));
  }

  /** Takes a page's worth from each series by its key, then merges, so the cost does not grow with history. */
  async history(caller: Member, query: ReadingsQuery): Promise<Page<Reading>> {
    await this.gateways.assertVisible(caller, query.gatewayId);
    const { sql } = this.database;
    const [direction, beyond] = query.order === 'asc' ? [sql`asc`, sql`>`] : [sql`desc`, sql`<`];
    const [lastMicros, lastSeriesId = 0] = readCursor(query.cursor, HistoryKey) ?? [];
    const pastCursor =
      lastMicros === undefined
        ? sql``
        : sql`
            and at ${query.order === 'asc' ? sql`>=` : sql`<=`} from_micros(${lastMicros})
            and (at, series_id) ${beyond} (from_micros(${lastMicros}), ${lastSeriesId})`;

    const rows = await sql<(ReadingRow & { micros: number })[]>`
      select id as series_id, gateway_id, sensor_id, kind, value, at,
        to_micros(at) as micros
      from series
        cross join lateral (
          select value, at from readings
          where series_id = series.id
            ${query.from ? sql`and at >= ${new Date(query.from)}` : sql``}
            ${query.to ? sql`and at < ${new Date(query.to)}` : sql``}
            ${pastCursor}
          order by at ${direction}
          limit ${query.limit + 1}
        ) as reading
      where gateway_id = ${query.gatewayId}
        ${this.database.andEquals('sensor_id', query.sensorId)}
        ${this.database.andEquals('kind', query.kind)}
      order by at ${direction}, id ${direction}
      limit ${query.limit + 1}`;
    return asReadings(toPage(rows, query.limit, (row) => [row.micros, row.seriesId]));
  }
}

function asReadings({ items, nextCursor }: Page<ReadingRow>): Page<Reading> {
  return {
    items: items.map(({ gatewayId, sensorId, kind, value, at }) => ({
      gatewayId,
      sensorId,
      kind,
      value,
      at,
    })),
    nextCursor,
  };
}

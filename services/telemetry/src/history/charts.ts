import { Injectable } from '@nestjs/common';
import { type Chart, type ChartPoint, type ChartQuery, readingKind } from '@valvur/contracts';
import { Database, type Member } from '@valvur/kit';
import { GatewayCopies } from '../gateways/gateway-copies.ts';
import { HOUR_MS } from './hours.ts';
import { bucketSecondsFor } from './resolution.ts';
import { Rollups } from './rollups.ts';

interface Span {
  seriesId: number;
  from: Date;
  to: Date;
}

@Injectable()
export class Charts {
  constructor(
    private readonly database: Database,
    private readonly gateways: GatewayCopies,
    private readonly rollups: Rollups,
  ) {}

  async chart(caller: Member, { sensorId, kind, from, to, maxPoints }: ChartQuery): Promise<Chart> {
    const series = await this.gateways.seriesOf(caller, sensorId, kind);
    if (!series) return { bucketSeconds: 0, points: [], increase: null };
    const span = { seriesId: series.id, from: new Date(from), to: new Date(to) };
    const increase = readingKind(kind).counter ? await this.increaseIn(span) : null;

    const readings = await this.readingsIn(span, maxPoints + 1);
    if (readings.length <= maxPoints) return { bucketSeconds: 0, points: readings, increase };
    const bucketSeconds = bucketSecondsFor((span.to.getTime() - span.from.getTime()) / 1000, maxPoints);
    return { bucketSeconds, points: await this.bucketsIn(span, bucketSeconds), increase };
  }

  private async readingsIn({ seriesId, from, to }: Span, limit: number): Promise<ChartPoint[]> {
    return this.database.sql<ChartPoint[]>`
      select at, value as min, value as max, value as mean, 1 as count from readings
      where series_id = ${seriesId} and at >= ${from} and at < ${to}
      order by at limit ${limit}`;
  }

  private async bucketsIn({ seriesId, from, to }: Span, seconds: number): Promise<ChartPoint[]> {
    const { sql } = this.database;
    const parts =
      seconds * 1000 >= HOUR_MS
        ? sql`select hour as at, min, max, mean, count from (${this.rollups.hoursOf(seriesId, from, to)}) as hours`
        : sql`
            select at, value as min, value as max, value as mean, 1 as count from readings
            where series_id = ${seriesId} and at >= ${from} and at < ${to}`;
    return sql<ChartPoint[]>`
      select date_bin(make_interval(secs => ${seconds}), at, 'epoch') as at,
        min(min), max(max), sum(mean * count) / sum(count) as mean, sum(count) as count
      from (${parts}) as parts
      group by 1 order by 1`;
  }

  /** It includes the step from the last reading before the period, so that adjoining periods add up. */
  private async increaseIn({ seriesId, from, to }: Span): Promise<number | null> {
    const [{ increase }] = await this.database.sql<[{ increase: number | null }]>`
      with hours as (${this.rollups.hoursOf(seriesId, from, to)}),
      earlier as (
        select value from readings where series_id = ${seriesId} and at < ${from} and value <> 0 order by at desc limit 1
      ),
      jumps as (
        select distinct next.at, counter_step(last.value, next.value) as jump
        from meter_changes
          join readings as last using (series_id, at)
          cross join lateral (
            select at, value from readings where series_id = ${seriesId} and at > last.at and value <> 0 order by at limit 1
          ) as next
        where series_id = ${seriesId} and next.at >= ${from} and next.at < ${to}
      )
      select sum(increase + counter_step(before, first_count)) - (select coalesce(sum(jump), 0) from jumps) as increase
      from (
        select increase, first_count,
          lag(last_count, 1, (select value from earlier)) over (partition by first_count is null order by hour) as before
        from hours
      ) as steps`;
    // Differences of large totals carry the noise of their last digits.
    return increase === null ? null : Number(increase.toFixed(6));
  }
}

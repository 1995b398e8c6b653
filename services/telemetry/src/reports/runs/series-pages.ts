import { Injectable } from '@nestjs/common';
import { Database, type SqlFragment } from '@valvur/kit';
import type { CounterStep } from '../figures/consumption.ts';
import type { Span } from '../figures/span.ts';

/** A few milliseconds of work for the database and for us, so that neither is held for long. */
const PAGE = 10_000;

type Point = [atMicros: number, value: number, gained: number | null];

/** Reads a series in order, from its last reading before a period to its first after it. */
@Injectable()
export class SeriesPages {
  constructor(private readonly database: Database) {}

  async *readings(seriesId: number, period: Span): AsyncGenerator<{ at: number; value: number }[]> {
    let isFirst = true;
    for await (const page of this.pages(seriesId, period, false)) {
      yield page.slice(isFirst ? 0 : 1).map(([micros, value]) => ({ at: micros / 1000, value }));
      isFirst = false;
    }
  }

  async *steps(seriesId: number, period: Span): AsyncGenerator<CounterStep[]> {
    for await (const page of this.pages(seriesId, period, true)) {
      yield page.slice(1).map(([micros, , used], index) => ({
        from: (page[index]?.[0] ?? micros) / 1000,
        to: micros / 1000,
        used,
      }));
    }
  }

  /** Each page begins with the last reading of the one before. As in rollups, a counter's zero is no reading. */
  private async *pages(seriesId: number, period: Span, isCounter: boolean): AsyncGenerator<Point[]> {
    const { sql } = this.database;
    const series = sql`readings where series_id = ${seriesId} ${isCounter ? sql`and value <> 0` : sql``}`;
    const [from, to] = [new Date(period.from), new Date(period.to)];
    const [bounds] = await sql<[{ first: number; last: number }]>`
      select to_micros(coalesce((select max(at) from ${series} and at <= ${from}), ${from})) as first,
        to_micros(coalesce((select min(at) from ${series} and at >= ${to}), ${to})) as last`;

    for (let first = bounds.first; ;) {
      const [{ page }] = await sql<[{ page: Point[] | null }]>`
        select json_agg(json_build_array(to_micros(at), value, gained) order by at) as page
        from (
          select at, value, ${isCounter ? this.gained(seriesId) : sql`null`} as gained
          from (
            select at, value from ${series} and at between from_micros(${first}) and from_micros(${bounds.last})
            order by at limit ${PAGE}
          ) as page
          window earlier as (order by at)
        ) as points`;
      const last = page?.at(-1);
      if (!page || !last) return;
      yield page;
      if (page.length < PAGE) return;
      [first] = last;
    }
  }

  private gained(seriesId: number): SqlFragment {
    return this.database.sql`
      case when lag(at) over earlier <> all (array(select at from meter_changes where series_id = ${seriesId}))
        then counter_step(lag(value) over earlier, value) end`;
  }
}

import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Background, Clock, Database, type SqlFragment, Wakeup } from '@valvur/kit';
import { changingHistory } from './changing-history.ts';
import { HOUR_MS, ROLL_UP_AFTER_MS, startOfHour } from './hours.ts';

const HOURS_PER_STEP = 1_000;
const REST_MS = 5_000;

/** Hourly summaries, kept by ourselves since continuous aggregates are not in every edition of TimescaleDB. */
@Injectable()
export class Rollups implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly background: Background,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    const more = new Wakeup();
    const step = async (): Promise<void> => {
      if ((await this.rollUp()) > 0) more.call();
    };
    this.background.repeat('rolling up', REST_MS, step, more);
  }

  /** Sums some stale hours up afresh from their readings, late ones included. Returns how many. */
  rollUp(): Promise<number> {
    const lastClosed = this.clock.after(-HOUR_MS - ROLL_UP_AFTER_MS);
    return changingHistory(this.database, async () => {
      // One statement, so the marks that go are exactly those of the readings that it saw.
      const { count } = await this.database.sql`
        with due as (select series_id, hour from stale_hours where hour <= ${lastClosed} order by hour limit ${HOURS_PER_STEP}),
        taken as (delete from stale_hours where (series_id, hour) in (select * from due))
        insert into rollups (series_id, hour, min, max, mean, first_count, last_count, increase, count)
        select series_id, hour, summary.*
        from (select distinct * from due) as stale
          cross join lateral summarise(series_id, hour, hour + interval '1 hour') as summary
        on conflict (series_id, hour) do update set
          min = excluded.min, max = excluded.max, mean = excluded.mean, count = excluded.count,
          first_count = excluded.first_count, last_count = excluded.last_count, increase = excluded.increase`;
      return count;
    });
  }

  /** A series' hours in a period, always current: stale hours, and the part-hours at its ends, come from readings. */
  hoursOf(seriesId: number, from: Date, to: Date): SqlFragment {
    return this.database.sql`
      with unrolled as (
        select hour from stale_hours where series_id = ${seriesId} and hour >= ${startOfHour(from)} and hour < ${to}
        union select ${startOfHour(from)}::timestamptz
        union select ${startOfHour(to)}::timestamptz
      )
      select hour, min, max, mean, first_count, last_count, increase, count from rollups
      where series_id = ${seriesId} and hour >= ${from} and hour < ${to} and hour not in (select hour from unrolled)
      union all
      select hour, summary.*
      from unrolled
        cross join lateral summarise(${seriesId}, greatest(hour, ${from}), least(hour + interval '1 hour', ${to})) as summary`;
  }
}

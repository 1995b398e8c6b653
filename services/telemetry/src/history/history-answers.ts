import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { AskHistory } from '@valvur/contracts';
import { Database, Questions } from '@valvur/kit';
import type { z } from 'zod';

type Readings = [atMicros: number, value: number][];

/** Gives alerts the readings that start a rule off, and that a back-test runs on. */
@Injectable()
export class HistoryAnswers implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly questions: Questions,
  ) {}

  onApplicationBootstrap(): void {
    this.questions.answer(AskHistory, (request) => this.historyOf(request));
  }

  /** Backfill is left out, as live evaluation left it out, unless it is imported history from before all else. */
  async historyOf({ series, limit }: z.output<typeof AskHistory.request>): Promise<Readings[]> {
    const rows = await this.database.sql<{ readings: Readings | null }[]>`
      select (
        select json_agg(json_build_array(to_micros(at), value) order by at) from (
          select at, value from readings
          where series_id = series.id and (not backfill or at < first_live.at)
            and at >= coalesce(earlier.at, from_micros("fromMicros")) and at < from_micros("beforeMicros")
          order by at desc limit ${limit}
        ) as newest
      ) as readings
      from rows from (
          jsonb_to_recordset(${this.database.json(series)}) as ("sensorId" uuid, kind text, "fromMicros" bigint, "beforeMicros" bigint)
        ) with ordinality as asked ("sensorId", kind, "fromMicros", "beforeMicros", place)
        left join series on sensor_id = "sensorId" and series.kind = asked.kind
        left join lateral (
          select at from readings where series_id = series.id and not backfill order by at limit 1
        ) as first_live on true
        left join lateral (
          select at from readings
          where series_id = series.id and (not backfill or at < first_live.at) and at < from_micros("fromMicros")
          order by at desc limit 1
        ) as earlier on true
      order by place`;
    return rows.map(({ readings }) => readings ?? []);
  }
}

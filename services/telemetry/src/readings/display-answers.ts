import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { AskDisplaySeries, type DisplaySeries, TREND } from '@valvur/contracts';
import { Clock, Database, Questions } from '@valvur/kit';

const STEP_MS = TREND.stepSeconds * 1000;

type SeriesRow = Omit<DisplaySeries, 'trend'> & { means: Record<number, number> | null };

/** Gives a wall screen its sensors' newest values and their trends. */
@Injectable()
export class DisplayAnswers implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly questions: Questions,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.questions.answer(AskDisplaySeries, ({ sensorIds }) => this.seriesOf(sensorIds));
  }

  /** Steps end at now, so the last one is whole. */
  private async seriesOf(sensorIds: string[]): Promise<DisplaySeries[]> {
    const since = this.clock.after(-TREND.steps * STEP_MS);
    const rows = await this.database.sql<SeriesRow[]>`
      select sensor_id, kind, value, at, (
        select jsonb_object_agg(step, mean) from (
          select least(floor(extract(epoch from at - ${since}::timestamptz) / ${TREND.stepSeconds}), ${TREND.steps - 1})::int as step,
            avg(value) as mean
          from readings where series_id = series.id and at >= ${since} group by 1
        ) as steps
      ) as means
      from series
        cross join lateral (select value, at from readings where series_id = series.id order by at desc limit 1) as newest
      where sensor_id = any(${sensorIds}::uuid[])
      order by id`;
    return rows.map(({ means, ...latest }) => ({
      ...latest,
      trend: Array.from({ length: TREND.steps }, (_, step) => means?.[step] ?? null),
    }));
  }
}

import { Injectable } from '@nestjs/common';
import {
  type AlarmRecord,
  AskAlarmRecords,
  defaultSensorInterval,
  type SensorSource,
} from '@valvur/contracts';
import { Clock, Database, Questions } from '@valvur/kit';
import { Holding } from '../figures/holding.ts';
import { lengthOf } from '../figures/span.ts';
import type { GatewayStanding, ReportedSeries, ReportInputs } from '../sections/inputs.ts';
import { type ClaimedRun, Claims } from './claims.ts';
import { SeriesPages } from './series-pages.ts';

const MAX_REPORT_ROWS = 100_000;

export class TooLarge extends Error {}

/** Is called after each page, with how far the whole run has come. */
export type Pace = (progress: number) => Promise<void>;

type SeriesRow = Omit<ReportedSeries, 'expectedIntervalSeconds'> & {
  expectedIntervalSeconds: number | null;
  source: SensorSource | null;
  kinds: string[];
};

/** Gives a run its data, a page at a time. */
@Injectable()
export class Gathering {
  constructor(
    private readonly database: Database,
    private readonly pages: SeriesPages,
    private readonly claims: Claims,
    private readonly questions: Questions,
    private readonly clock: Clock,
  ) {}

  async inputsOf(run: ClaimedRun, pace: Pace): Promise<ReportInputs> {
    const { details: report, language, timeZone } = run;
    const period = { from: Date.parse(run.from), to: Date.parse(run.to) };
    const series = await this.seriesOf(run);
    const gateways = report.type === 'alarms' ? await this.gatewaysOf(run) : [];
    await this.claims.noteGateways(run, [
      ...series.map(({ gatewayId }) => gatewayId),
      ...gateways.map(({ id }) => id),
    ]);

    let [seriesDone, rows] = [0, 0];
    const paceAt = (at = period.from): Promise<void> =>
      pace((seriesDone + Math.min(Math.max((at - period.from) / lengthOf(period), 0), 1)) / series.length);
    return {
      report,
      series,
      period,
      language,
      timeZone,
      tally: async ({ seriesId, expectedIntervalSeconds }, tallies) => {
        const holding = new Holding(period, expectedIntervalSeconds, tallies);
        for await (const page of seriesId === null ? [] : this.pages.readings(seriesId, period)) {
          for (const { at, value } of page) holding.take(at, value);
          await paceAt(page.at(-1)?.at);
        }
        holding.end(this.clock.now().getTime());
        seriesDone++;
      },
      eachStep: async ({ seriesId }, take) => {
        for await (const page of seriesId === null ? [] : this.pages.steps(seriesId, period)) {
          for (const step of page) take(step);
          await paceAt(page.at(-1)?.to);
        }
        seriesDone++;
      },
      alarms: () => this.alarmsOf(run, series, gateways, pace),
      gateways: async () => gateways,
      countRows: (more) => {
        rows += more;
        if (rows > MAX_REPORT_ROWS) throw new TooLarge();
      },
    };
  }

  private async seriesOf({ details, companyId }: ClaimedRun): Promise<ReportedSeries[]> {
    const rows = await this.database.sql<SeriesRow[]>`
      select series.id as series_id, sensors.id as sensor_id, sensors.gateway_id, one ->> 'kind' as kind,
        sensors.name || ' (' || gateways.name || ')' as name, site_id, sites.name as site_name, source,
        expected_interval_seconds, array(select kind from series where sensor_id = sensors.id) as kinds
      from jsonb_array_elements(${this.database.json(details.series)}) with ordinality as listed (one, place)
        join sensors on sensors.id = (one ->> 'sensorId')::uuid
        join gateways on gateways.id = sensors.gateway_id and gateways.company_id = ${companyId}
        left join sites on sites.id = site_id
        left join series on sensor_id = sensors.id and kind = one ->> 'kind'
      order by place`;
    return rows.map(({ source, kinds, expectedIntervalSeconds, ...series }) => ({
      ...series,
      expectedIntervalSeconds: expectedIntervalSeconds ?? defaultSensorInterval(source ?? 'tasmota', kinds),
    }));
  }

  /** With the changes in the period, and those before it that still decide how it began. */
  private async gatewaysOf({ companyId, details, from, to }: ClaimedRun): Promise<GatewayStanding[]> {
    return this.database.sql<GatewayStanding[]>`
      select gateways.id, gateways.name, sites.name as site_name, coalesce((
        select json_agg(json_build_object('at', to_micros(at) / 1000, 'change', change) order by at, position)
        from (
          (select distinct on (change) * from standing_changes
            where gateway_id = gateways.id and at < ${from} order by change, at desc, position desc)
          union all
          select * from standing_changes where gateway_id = gateways.id and at >= ${from} and at < ${to}
        ) as changes
      ), '[]') as changes
      from gateways left join sites on sites.id = site_id
      where true ${this.database.andVisibleTo({ companyId, siteIds: details.siteIds }, 'gateways')}
      order by gateways.name collate "tr-x-icu"`;
  }

  private async alarmsOf(
    run: ClaimedRun,
    series: ReportedSeries[],
    gateways: GatewayStanding[],
    pace: Pace,
  ): Promise<AlarmRecord[]> {
    const { companyId, details, from, to } = run;
    const ofSensors = {
      sensorIds: series.map(({ sensorId }) => sensorId),
      gatewayIds: series.map(({ gatewayId }) => gatewayId),
    };
    const request = {
      companyId,
      siteIds: details.siteIds,
      on: series.length > 0 ? ofSensors : undefined,
      from,
      to,
    };
    const alarms: AlarmRecord[] = [];
    for (;;) {
      const page = await this.questions.ask(AskAlarmRecords, { ...request, afterId: alarms.at(-1)?.id });
      if (page.length === 0) break;
      if (alarms.push(...page) > MAX_REPORT_ROWS) throw new TooLarge();
      await pace(0);
    }
    // Alerts may not yet have heard that a gateway has moved or gone.
    const noted = new Set([...ofSensors.gatewayIds, ...gateways.map(({ id }) => id)]);
    return alarms
      .filter(({ gatewayId }) => noted.has(gatewayId))
      .toSorted((one, other) => Date.parse(one.firedAt) - Date.parse(other.firedAt));
  }
}

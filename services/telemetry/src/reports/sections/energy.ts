import type { BarBlock, CellFormat, ReportBlock, TableBlock } from '@valvur/contracts';
import { bucketsOf, type CalendarBucket } from '../figures/calendar.ts';
import { type Consumed, Consumption, totalOf } from '../figures/consumption.ts';
import { lengthOf, percentOf, type Span, sumOf } from '../figures/span.ts';
import {
  CALENDAR,
  type ColumnOf,
  exactly,
  type Figure,
  figuresOf,
  formatOf,
  PERCENT,
  type ReportBody,
  tableOf,
  TEXT,
} from './blocks.ts';
import type { ReportedSeries, ReportInputs } from './inputs.ts';
import { WORDS } from './words.ts';

const ENERGY = 'Total';
/** A chart has colours for no more, and beyond them its bars are too thin to compare. */
const MOST_CHARTED_METERS = 8;

interface Used {
  used: number | null;
}

export interface Meter extends Used {
  name: string;
  siteId: string | null;
  siteName: string | null;
  buckets: Consumed[];
  measuredMs: number;
}

export async function energyReport(inputs: ReportInputs): Promise<ReportBody> {
  const { period, report, timeZone, language } = inputs;
  const buckets = bucketsOf(period, report.step, timeZone);
  inputs.countRows(buckets.length * inputs.series.length);
  const meters = await metersOf(inputs, inputs.series, buckets);

  const used = totalOf(meters.map((meter) => meter.used));
  const measuredMs = sumOf(meters.map((meter) => meter.measuredMs));
  const money: Figure[] = report.tariff
    ? [
        [
          'cost',
          { type: 'money', currency: report.tariff.currency },
          costOf(used, report.tariff.pricePerKwh),
        ],
        ['tariff', TEXT, exactly(report.tariff.pricePerKwh, `${report.tariff.currency}/kWh`, inputs)],
      ]
    : [];
  const summary = figuresOf(language, [
    ['used', formatOf(ENERGY), used],
    ...money,
    ['measured', PERCENT, percentOf(measuredMs, meters.length * lengthOf(period))],
  ]);
  const blocks = [
    summary,
    ...siteTables(inputs, meters, used),
    meterTable(inputs, ENERGY, meters),
    ...consumptionBars(inputs, ENERGY, buckets, meters),
  ];
  return { sections: [{ heading: '', blocks }], notes: ['counters'] };
}

export async function metersOf(
  inputs: ReportInputs,
  counters: ReportedSeries[],
  spans: Span[],
): Promise<Meter[]> {
  const meters: Meter[] = [];
  for (const series of counters) {
    const consumption = new Consumption(spans, series.expectedIntervalSeconds);
    await inputs.eachStep(series, (step) => consumption.take(step));
    const { buckets } = consumption;
    const measuredMs = sumOf(buckets.map((bucket) => bucket.measuredMs));
    meters.push({
      name: series.name,
      siteId: series.siteId,
      siteName: series.siteName,
      buckets,
      used: totalOf(buckets.map(({ used }) => used)),
      measuredMs,
    });
  }
  return meters;
}

/** The heaviest user first. None if all the meters are at one site. */
function siteTables(inputs: ReportInputs, meters: Meter[], total: number | null): TableBlock[] {
  const { language } = inputs;
  const sites = [...Map.groupBy(meters, ({ siteId }) => siteId).values()]
    .map((there) => ({ name: there[0]?.siteName, used: totalOf(there.map(({ used }) => used)) }))
    .toSorted((one, other) => (other.used ?? 0) - (one.used ?? 0));
  if (sites.length < 2) return [];
  return [
    tableOf(language, 'bySite', sites, [
      ['site', TEXT, ({ name }) => name ?? WORDS.noSite[language]],
      ...usedColumns(inputs, formatOf(ENERGY)),
      ['share', PERCENT, ({ used }) => (used === null ? null : percentOf(used, total ?? 0))],
    ]),
  ];
}

export function meterTable(inputs: ReportInputs, kind: string, meters: Meter[]): TableBlock {
  const total = totalOf(meters.map(({ used }) => used)) ?? 0;
  return tableOf(inputs.language, 'meters', meters, [
    ['sensor', TEXT, ({ name }) => name],
    ...usedColumns(inputs, formatOf(kind)),
    ['share', PERCENT, ({ used }) => (used === null ? null : percentOf(used, total))],
    ['measured', PERCENT, ({ measuredMs }) => percentOf(measuredMs, lengthOf(inputs.period))],
  ]);
}

export function consumptionBars(
  inputs: ReportInputs,
  kind: string,
  buckets: CalendarBucket[],
  meters: Meter[],
): ReportBlock[] {
  const { language, report } = inputs;
  const format = formatOf(kind);
  const labels = buckets.map(({ label }) => label);
  const barsOf = (name: string, summed: Meter[]): BarBlock['series'][number] => ({
    name,
    values: buckets.map((_, index) => totalOf(summed.map((meter) => meter.buckets[index]?.used ?? null))),
  });
  const isSummed = report.type === 'energy' && meters.length > MOST_CHARTED_METERS;
  const title = WORDS[isSummed ? 'usedInAll' : 'used'][language];
  const series = isSummed ? [barsOf(title, meters)] : meters.map((meter) => barsOf(meter.name, [meter]));
  const rows = meters.flatMap((meter) =>
    meter.buckets.map((bucket, index) => ({ ...bucket, name: meter.name, label: labels[index] ?? '' })),
  );
  return [
    { type: 'bar', id: 'bar', title, format, labels, series },
    tableOf(language, 'values', rows, [
      ['sensor', TEXT, ({ name }) => name],
      [report.step, CALENDAR, ({ label }) => label],
      ...usedColumns(inputs, format),
      ['measured', PERCENT, (row) => percentOf(row.measuredMs, lengthOf(row))],
    ]),
  ];
}

function usedColumns({ report }: ReportInputs, format: CellFormat): ColumnOf<Used>[] {
  const amount: ColumnOf<Used> = ['used', format, ({ used }) => totalOf([used])];
  if (report.type !== 'energy' || !report.tariff) return [amount];
  const { pricePerKwh, currency } = report.tariff;
  return [amount, ['cost', { type: 'money', currency }, ({ used }) => costOf(used, pricePerKwh)]];
}

/** Not rounded to whole cents, so that rows add up to their total. */
function costOf(used: number | null, pricePerKwh: number): number | null {
  return used === null ? null : totalOf([used * pricePerKwh]);
}

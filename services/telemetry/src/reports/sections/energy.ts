import type { CellFormat, ReportBlock, TableBlock } from '@valvur/contracts';
import { bucketsOf, type CalendarBucket } from '../figures/calendar.ts';
import { type Consumed, Consumption, totalOf } from '../figures/consumption.ts';
import { lengthOf, percentOf, type Span, sumOf } from '../figures/span.ts';
import {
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

interface Used {
  used: number | null;
}

export interface Meter extends Used {
  name: string;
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
    meters.push({ name: series.name, buckets, used: totalOf(buckets.map(({ used }) => used)), measuredMs });
  }
  return meters;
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
  const series = meters.map((meter) => ({
    name: meter.name,
    values: meter.buckets.map(({ used }) => totalOf([used])),
  }));
  const rows = meters.flatMap((meter) =>
    meter.buckets.map((bucket, index) => ({ ...bucket, name: meter.name, label: labels[index] ?? '' })),
  );
  return [
    { type: 'bar', id: 'bar', title: WORDS.used[language], format, labels, series },
    tableOf(language, 'values', rows, [
      ['sensor', TEXT, ({ name }) => name],
      [report.step, TEXT, ({ label }) => label],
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

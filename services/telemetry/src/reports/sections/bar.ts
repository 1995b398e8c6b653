import { readingKind, type ReportBlock, type ReportSection } from '@valvur/contracts';
import { bucketsOf, type CalendarBucket } from '../figures/calendar.ts';
import { BucketTally } from '../figures/statistics.ts';
import { CALENDAR, DURATION, type ReportBody, seconds, tableOf, TEXT } from './blocks.ts';
import { consumptionBars, metersOf } from './energy.ts';
import type { ReportedSeries, ReportInputs } from './inputs.ts';
import { measureOf } from './measure.ts';
import { type Note, WORDS } from './words.ts';

/** A bar is a measure's mean, a state's share of time, or what a counter gained. */
export async function barReport(inputs: ReportInputs): Promise<ReportBody> {
  const buckets = bucketsOf(inputs.period, inputs.report.step, inputs.timeZone);
  inputs.countRows(buckets.length * inputs.series.length);
  const sections: ReportSection[] = [];
  const notes = new Set<Note>();
  for (const [kind, series] of Map.groupBy(inputs.series, (it) => it.kind)) {
    const { label, counter } = readingKind(kind);
    const blocks = counter
      ? consumptionBars(inputs, kind, buckets, await metersOf(inputs, series, buckets))
      : await meanBars(inputs, kind, series, buckets);
    sections.push({ heading: label[inputs.language], blocks });
    notes.add(counter ? 'counters' : 'holding');
  }
  return { sections, notes: [...notes] };
}

async function meanBars(
  inputs: ReportInputs,
  kind: string,
  ofKind: ReportedSeries[],
  buckets: CalendarBucket[],
): Promise<ReportBlock[]> {
  const { title, format, scaled } = measureOf(kind, inputs.language);
  const labels = buckets.map(({ label }) => label);
  const bars = [];
  for (const series of ofKind) {
    const tally = new BucketTally(buckets);
    await inputs.tally(series, [tally]);
    bars.push({ name: series.name, figures: tally.buckets });
  }

  const rows = bars.flatMap(({ name, figures }) =>
    figures.map((bucket, index) => ({ name, label: labels[index] ?? '', bucket })),
  );
  const series = bars.map(({ name, figures }) => ({ name, values: figures.map(({ mean }) => scaled(mean)) }));
  return [
    {
      type: 'bar',
      id: 'bar',
      title: readingKind(kind).states ? title : WORDS.mean[inputs.language],
      format,
      labels,
      series,
    },
    tableOf(inputs.language, 'values', rows, [
      ['sensor', TEXT, ({ name }) => name],
      [inputs.report.step, CALENDAR, ({ label }) => label],
      ['min', format, ({ bucket }) => scaled(bucket.min)],
      ['mean', format, ({ bucket }) => scaled(bucket.mean)],
      ['max', format, ({ bucket }) => scaled(bucket.max)],
      ['noData', DURATION, ({ bucket }) => seconds(bucket.gapMs)],
    ]),
  ];
}

import { readingKind, type ReportSection } from '@valvur/contracts';
import { WholeTally } from '../figures/statistics.ts';
import { DURATION, lineTallyOf, pointsOf, type ReportBody, seconds, tableOf, TEXT, TIME } from './blocks.ts';
import type { ReportedSeries, ReportInputs } from './inputs.ts';
import { measureOf } from './measure.ts';

/** A chart for each kind of reading, since kinds share no axis. */
export async function lineReport(inputs: ReportInputs): Promise<ReportBody> {
  const sections: ReportSection[] = [];
  for (const [kind, series] of Map.groupBy(inputs.series, (it) => it.kind))
    sections.push(await sectionOf(inputs, kind, series));
  return { sections, notes: ['holding'] };
}

async function sectionOf(
  inputs: ReportInputs,
  kind: string,
  ofKind: ReportedSeries[],
): Promise<ReportSection> {
  const { period, language } = inputs;
  const { title, format, scaled } = measureOf(kind, language);
  const lines = [];
  for (const series of ofKind) {
    const [whole, line] = [new WholeTally(period), lineTallyOf(period)];
    await inputs.tally(series, [whole, line]);
    const points = pointsOf(line).map(({ at, mean, min, max }) => ({
      at,
      mean: scaled(mean),
      min: scaled(min),
      max: scaled(max),
    }));
    lines.push({ name: series.name, whole, points });
  }

  const summary = tableOf(language, 'summary', lines, [
    ['sensor', TEXT, ({ name }) => name],
    ['min', format, ({ whole }) => scaled(whole.min)],
    ['mean', format, ({ whole }) => scaled(whole.mean)],
    ['max', format, ({ whole }) => scaled(whole.max)],
    ['noData', DURATION, ({ whole }) => seconds(whole.gapMs)],
  ]);
  const values = tableOf(
    language,
    'values',
    lines.flatMap(({ name, points }) => points.map((point) => ({ name, ...point }))),
    [
      ['sensor', TEXT, ({ name }) => name],
      ['time', TIME, ({ at }) => at],
      ['min', format, ({ min }) => min],
      ['mean', format, ({ mean }) => mean],
      ['max', format, ({ max }) => max],
    ],
    { behindChart: true },
  );
  const series = lines.map(({ name, points }) => ({ name, points }));
  return {
    heading: readingKind(kind).label[language],
    blocks: [{ type: 'line', id: 'line', title, format, limits: [], series }, summary, values],
  };
}

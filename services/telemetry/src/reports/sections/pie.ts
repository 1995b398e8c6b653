import { readingKind, type ReportSection } from '@valvur/contracts';
import { lengthOf, percentOf } from '../figures/span.ts';
import { BandTally } from '../figures/statistics.ts';
import { DURATION, exactly, formatOf, PERCENT, type ReportBody, seconds, tableOf, TEXT } from './blocks.ts';
import { metersOf, meterTable } from './energy.ts';
import type { ReportedSeries, ReportInputs } from './inputs.ts';
import { WORDS } from './words.ts';

/** Between a state's 0 and 1. */
const STATE_BOUNDARIES = [0.5];

/** Of counters, one pie by sensor. Of anything else, a pie for each sensor, of its time in each state or band. */
export async function pieReport(inputs: ReportInputs, kind: string): Promise<ReportBody> {
  if (readingKind(kind).counter) return { sections: [await bySensor(inputs, kind)], notes: ['counters'] };
  const sections: ReportSection[] = [];
  for (const series of inputs.series) sections.push(await byTime(inputs, series));
  return { sections, notes: ['holding'] };
}

async function bySensor(inputs: ReportInputs, kind: string): Promise<ReportSection> {
  const meters = await metersOf(inputs, inputs.series, [inputs.period]);
  const slices = meters.flatMap(({ name, used }) =>
    used === null ? [] : { name, value: used, isGap: false },
  );
  const title = WORDS.used[inputs.language];
  return {
    heading: '',
    blocks: [
      { type: 'pie', id: 'pie', title, format: formatOf(kind), slices },
      meterTable(inputs, kind, meters),
    ],
  };
}

async function byTime(inputs: ReportInputs, series: ReportedSeries): Promise<ReportSection> {
  const { language, period, report } = inputs;
  const { states, label } = readingKind(series.kind);
  const tally = new BandTally(states ? STATE_BOUNDARIES : report.bands);
  await inputs.tally(series, [tally]);

  const names = states?.map((state) => state[language]) ?? bandNames(inputs, series.kind);
  const slices = [
    ...names.map((name, band) => ({ name, value: seconds(tally.bandMs[band] ?? 0), isGap: false })),
    { name: WORDS.noData[language], value: seconds(tally.gapMs), isGap: true },
  ];
  const shares = tableOf(language, 'shares', slices, [
    ['state', TEXT, ({ name }) => name],
    ['duration', DURATION, ({ value }) => value],
    ['share', PERCENT, ({ value }) => percentOf(value, seconds(lengthOf(period)))],
  ]);
  return {
    heading: series.name,
    blocks: [{ type: 'pie', id: 'pie', title: label[language], format: DURATION, slices }, shares],
  };
}

function bandNames(inputs: ReportInputs, kind: string): string[] {
  const { unit } = readingKind(kind);
  const bounds = inputs.report.bands.map((bound) => exactly(bound, unit, inputs));
  const upper = bounds.map((bound, index) => {
    const next = bounds[index + 1];
    return next ? `≥ ${bound}, < ${next}` : `≥ ${bound}`;
  });
  return [`< ${bounds[0]}`, ...upper];
}

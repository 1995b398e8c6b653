import {
  type AlarmRecord,
  type CellFormat,
  readingKind,
  type ReportSection,
  type TableBlock,
} from '@valvur/contracts';
import { bucketsOf, type CalendarBucket } from '../figures/calendar.ts';
import { type Excursion, ExcursionTally } from '../figures/excursions.ts';
import { lengthOf, type Span } from '../figures/span.ts';
import { BucketTally, type Range, WholeTally } from '../figures/statistics.ts';
import { alarmTable } from './alarm-table.ts';
import {
  CALENDAR,
  type ColumnOf,
  COUNT,
  DURATION,
  exactly,
  figuresOf,
  lineTallyOf,
  PERCENT,
  pointsOf,
  type ReportBody,
  seconds,
  tableOf,
  TEXT,
  TIME,
} from './blocks.ts';
import type { ReportedSeries, ReportInputs } from './inputs.ts';
import { type Word, WORDS } from './words.ts';

/** Two decimals, or 8.04 °C would be listed as an excursion that peaked at 8.0. */
const CELSIUS: CellFormat = { type: 'number', decimals: 2, unit: '°C' };

const SPAN_COLUMNS: ColumnOf<Span>[] = [
  ['start', TIME, ({ from }) => from],
  ['end', TIME, ({ to }) => to],
  ['duration', DURATION, (span) => seconds(lengthOf(span))],
];

const ENDINGS: Record<Excursion['endedBy'], Word[]> = {
  reading: [],
  gap: ['endedByGap'],
  period: ['endedByPeriod'],
};

export async function coldChainReport(inputs: ReportInputs, range: Range): Promise<ReportBody> {
  const days = bucketsOf(inputs.period, 'day', inputs.timeZone);
  const alarms = await inputs.alarms();
  const sections: ReportSection[] = [];
  for (const series of inputs.series) {
    const own = alarms.filter(({ sensorId, gatewayId }) =>
      sensorId ? sensorId === series.sensorId : gatewayId === series.gatewayId,
    );
    sections.push(await sectionOf(inputs, series, { range, days, alarms: own }));
  }
  return { sections, notes: ['holding', 'inRange', 'meanKinetic'] };
}

async function sectionOf(
  inputs: ReportInputs,
  series: ReportedSeries,
  { range, days, alarms }: { range: Range; days: CalendarBucket[]; alarms: AlarmRecord[] },
): Promise<ReportSection> {
  const { period, language } = inputs;
  const [whole, daily] = [new WholeTally(period, range), new BucketTally(days, range)];
  const [breaches, line] = [new ExcursionTally(range, () => inputs.countRows(1)), lineTallyOf(period)];
  await inputs.tally(series, [whole, daily, breaches, line]);
  inputs.countRows(days.length + alarms.length);

  const summary = figuresOf(language, [
    ['range', TEXT, `${exactly(range.min, '', inputs)} … ${exactly(range.max, '°C', inputs)}`],
    ['inRange', PERCENT, whole.inRangePercent],
    ['outside', DURATION, seconds(whole.outsideMs)],
    ['noData', DURATION, seconds(whole.gapMs)],
    ['excursions', COUNT, breaches.excursions.length],
    ['min', CELSIUS, whole.min],
    ['mean', CELSIUS, whole.mean],
    ['max', CELSIUS, whole.max],
    ['meanKinetic', CELSIUS, whole.meanKinetic],
    ['alarms', COUNT, alarms.length],
    ['interval', DURATION, series.expectedIntervalSeconds],
  ]);
  const chart = {
    id: 'line',
    title: readingKind(series.kind).label[language],
    format: CELSIUS,
    limits: [range.min, range.max],
  };
  return {
    heading: series.siteName ? `${series.siteName} · ${series.name}` : series.name,
    blocks: [
      summary,
      { type: 'line', ...chart, series: [{ name: series.name, points: pointsOf(line) }] },
      excursionTable(inputs, breaches),
      tableOf(language, 'gaps', breaches.gaps, SPAN_COLUMNS, { whenEmpty: 'noGaps' }),
      alarmTable(language, alarms, { withPlace: false }),
      dayTable(inputs, days, daily),
    ],
  };
}

function excursionTable(
  { language, period }: ReportInputs,
  { excursions, gaps }: ExcursionTally,
): TableBlock {
  const unseenUntil = new Set([period.from, ...gaps.map(({ to }) => to)]);
  const remarksOn = ({ from, endedBy }: Excursion): Word[] => [
    ...(unseenUntil.has(from) ? (['beganUnseen'] as const) : []),
    ...ENDINGS[endedBy],
  ];
  return tableOf<Excursion>(
    language,
    'excursions',
    excursions,
    [
      ...SPAN_COLUMNS,
      ['peak', CELSIUS, ({ peak }) => peak],
      ['side', TEXT, ({ side }) => WORDS[side][language]],
      [
        'remark',
        TEXT,
        (excursion) =>
          remarksOn(excursion)
            .map((word) => WORDS[word][language])
            .join(' '),
      ],
    ],
    { whenEmpty: 'noExcursions' },
  );
}

function dayTable({ language }: ReportInputs, days: CalendarBucket[], { buckets }: BucketTally): TableBlock {
  const rows = buckets.map((figures, index) => ({ label: days[index]?.label ?? '', figures }));
  return tableOf(language, 'days', rows, [
    ['day', CALENDAR, ({ label }) => label],
    ['min', CELSIUS, ({ figures }) => figures.min],
    ['mean', CELSIUS, ({ figures }) => figures.mean],
    ['max', CELSIUS, ({ figures }) => figures.max],
    ['meanKinetic', CELSIUS, ({ figures }) => figures.meanKinetic],
    ['inRange', PERCENT, ({ figures }) => figures.inRangePercent],
    ['outside', DURATION, ({ figures }) => seconds(figures.outsideMs)],
    ['noData', DURATION, ({ figures }) => seconds(figures.gapMs)],
  ]);
}

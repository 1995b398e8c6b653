import type { AlarmRecord, BarBlock, Language, TableBlock } from '@valvur/contracts';
import { bucketsOf } from '../figures/calendar.ts';
import { percentOf, placeOf, sumOf } from '../figures/span.ts';
import { type Uptime, uptimeOf } from '../figures/uptime.ts';
import { alarmTable } from './alarm-table.ts';
import {
  type ColumnOf,
  COUNT,
  DURATION,
  type Figure,
  figuresOf,
  PERCENT,
  type ReportBody,
  seconds,
  tableOf,
  TEXT,
} from './blocks.ts';
import type { GatewayStanding, ReportInputs } from './inputs.ts';
import { WORDS } from './words.ts';

type Group = AlarmRecord[];

const GROUP_COLUMNS: ColumnOf<Group>[] = [
  ['count', COUNT, (alarms) => alarms.length],
  ['critical', COUNT, (alarms) => alarms.filter(({ severity }) => severity === 'critical').length],
  ['acknowledged', COUNT, (alarms) => timesToAcknowledge(alarms).length],
  ['toAcknowledge', DURATION, (alarms) => medianOf(timesToAcknowledge(alarms))],
  ['toResolve', DURATION, (alarms) => medianOf(timesToResolve(alarms))],
];

export async function alarmReport(inputs: ReportInputs): Promise<ReportBody> {
  const { language, period } = inputs;
  const alarms = (await inputs.alarms()).filter(({ firedAt }) => Date.parse(firedAt) >= period.from);
  const gateways = (await inputs.gateways())
    .map((gateway) => ({ ...gateway, ...uptimeOf(gateway.changes, period) }))
    .filter(({ upMs, downMs }) => upMs + downMs > 0);
  const [upMs, downMs] = [sumOf(gateways.map((it) => it.upMs)), sumOf(gateways.map((it) => it.downMs))];

  const summary = figuresOf(language, [
    ...GROUP_COLUMNS.map(([word, format, cellOf]): Figure => [word, format, cellOf(alarms)]),
    ['longestToAcknowledge', DURATION, timesToAcknowledge(alarms).at(-1) ?? null],
    ['longestToResolve', DURATION, timesToResolve(alarms).at(-1) ?? null],
    ['open', COUNT, alarms.filter(({ resolvedAt }) => !resolvedAt).length],
    ['uptime', PERCENT, percentOf(upMs, upMs + downMs)],
  ]);
  const bySite = tableOf(
    language,
    'bySite',
    groupsOf(alarms, ({ siteId }) => siteId),
    [['site', TEXT, ([first]) => first?.siteName ?? WORDS.noSite[language]], ...GROUP_COLUMNS],
  );
  const byRule = tableOf(
    language,
    'byRule',
    groupsOf(alarms, ({ ruleId }) => ruleId),
    [['rule', TEXT, (group) => group.at(-1)?.ruleName ?? ''], ...GROUP_COLUMNS],
  );
  const blocks = [
    summary,
    ...(alarms.length > 0 ? [byDay(inputs, alarms), bySite, byRule] : []),
    uptimeTable(language, gateways),
    alarmTable(language, alarms, { withPlace: true }),
  ];
  return { sections: [{ heading: '', blocks }], notes: ['alarms', 'uptime'] };
}

/** The largest first. */
function groupsOf(alarms: AlarmRecord[], keyOf: (alarm: AlarmRecord) => string | null): Group[] {
  return [...Map.groupBy(alarms, keyOf).values()].toSorted((one, other) => other.length - one.length);
}

function timesToAcknowledge(alarms: Group): number[] {
  return secondsUntil(alarms, ({ acknowledgedAt }) => acknowledgedAt);
}

function timesToResolve(alarms: Group): number[] {
  return secondsUntil(alarms, ({ resolvedAt, endReason }) => (endReason === 'cleared' ? resolvedAt : null));
}

/** Shortest first. */
function secondsUntil(alarms: Group, momentOf: (alarm: AlarmRecord) => string | null): number[] {
  return alarms
    .flatMap((alarm) => {
      const moment = momentOf(alarm);
      return moment ? seconds(Date.parse(moment) - Date.parse(alarm.firedAt)) : [];
    })
    .toSorted((one, other) => one - other);
}

function medianOf(sorted: number[]): number | null {
  const middle = sorted.slice(Math.ceil(sorted.length / 2) - 1, Math.floor(sorted.length / 2) + 1);
  return middle.length > 0 ? sumOf(middle) / middle.length : null;
}

function byDay({ period, timeZone, language }: ReportInputs, alarms: AlarmRecord[]): BarBlock {
  const days = bucketsOf(period, 'day', timeZone);
  const onDay = Map.groupBy(alarms, ({ firedAt }) => days[placeOf(days, Date.parse(firedAt))]);
  const values = days.map((day) => onDay.get(day)?.length ?? 0);
  const series = [{ name: WORDS.count[language], values }];
  return {
    type: 'bar',
    id: 'byDay',
    title: WORDS.byDay[language],
    format: COUNT,
    labels: days.map(({ label }) => label),
    series,
  };
}

function uptimeTable(language: Language, gateways: (GatewayStanding & Uptime)[]): TableBlock {
  const worstFirst = gateways.toSorted((one, other) => other.downMs - one.downMs);
  return tableOf(language, 'uptimes', worstFirst, [
    ['gateway', TEXT, ({ name }) => name],
    ['site', TEXT, ({ siteName }) => siteName ?? ''],
    ['uptime', PERCENT, ({ upMs, downMs }) => percentOf(upMs, upMs + downMs)],
    ['down', DURATION, ({ downMs }) => seconds(downMs)],
    ['outages', COUNT, ({ outages }) => outages],
    ['longestOutage', DURATION, ({ longestOutageMs }) => seconds(longestOutageMs)],
  ]);
}

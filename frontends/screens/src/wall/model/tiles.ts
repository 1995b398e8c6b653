import { type DisplayAlarm, type DisplaySensor, readingKind, SEVERITIES } from '@valvur/contracts';
import { sortKinds } from '@valvur/sdk/sensors';
import type { Series, WallData } from './wall-data.ts';

const MAX_OTHER_VALUES = 2;

/** How far a tile's value can be trusted. An alarm is told apart from this, since both can be true. */
export type Trust = 'current' | 'unconfirmed' | 'loading' | 'never' | 'stale' | 'offline';

export interface Tile {
  sensor: DisplaySensor;
  trust: Trust;
  /** The most pressing of its open alarms. */
  alarm: DisplayAlarm | undefined;
  kind: string | undefined;
  series: Series | undefined;
  ageMs: number | undefined;
  /** Only those that are current. */
  others: { kind: string; value: number }[];
}

export interface UnansweredAlarm {
  alarm: DisplayAlarm;
  /** More than one where a gateway is dead. */
  tiles: [Tile, ...Tile[]];
}

type Values = ReadonlyMap<string, Series>;

export function tilesOf({ state, series, link }: WallData, now: number): Tile[] {
  return state?.sensors.map((sensor) => tileOf(sensor, series.get(sensor.id), link === 'live', now)) ?? [];
}

function tileOf(sensor: DisplaySensor, fetched: Values | undefined, isLive: boolean, now: number): Tile {
  const values: Values = fetched ?? new Map();
  const alarms = sensor.alarms.toSorted(byUrgency);
  const [kind, ...otherKinds] = kindsToShow(sensor, alarms, values);
  const ageMs = kind === undefined ? undefined : ageOf(kind, values, now);
  const isFresh = (age: number | undefined): boolean =>
    age !== undefined && age <= sensor.staleAfterSeconds * 1000;

  function trustOf(): Trust {
    if (!sensor.gatewayOnline) return 'offline';
    if (!fetched) return 'loading';
    if (!isLive) return 'unconfirmed';
    if (ageMs === undefined) return 'never';
    return isFresh(ageMs) ? 'current' : 'stale';
  }

  const trust = trustOf();
  const others = otherKinds.flatMap((other) => {
    const value = values.get(other)?.value;
    const isCurrent = trust === 'current' && isFresh(ageOf(other, values, now));
    return value !== undefined && isCurrent ? [{ kind: other, value }] : [];
  });
  return {
    sensor,
    trust,
    alarm: alarms[0],
    kind,
    series: kind === undefined ? undefined : values.get(kind),
    ageMs,
    others: others.slice(0, MAX_OTHER_VALUES),
  };
}

/** What is in alarm, or else what the sensor is there for, comes first. Tampering follows it. */
function kindsToShow(sensor: DisplaySensor, alarms: DisplayAlarm[], values: Values): string[] {
  const kinds = sortKinds(sensor.kinds);
  const inAlarm = alarms.flatMap(({ kind }) => (kind !== null && values.has(kind) ? [kind] : []));
  const watched = kinds.filter((kind) => !readingKind(kind).diagnostic);
  const ranked = [...inAlarm, ...(watched.length > 0 ? watched : kinds)];
  const tampered = values.get('Tamper')?.value === 1 ? ['Tamper'] : [];
  return [...new Set(ranked.toSpliced(1, 0, ...tampered))];
}

/** A door reports only its changes, so a state is as old as the sensor's last word of any kind. */
function ageOf(kind: string, values: Values, now: number): number | undefined {
  const own = values.get(kind);
  if (!own) return undefined;
  const at = readingKind(kind).states ? Math.max(...[...values.values()].map((each) => each.at)) : own.at;
  return Math.max(0, now - at);
}

function byUrgency(a: DisplayAlarm, b: DisplayAlarm): number {
  return (
    Number(a.acknowledged) - Number(b.acknowledged) ||
    SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity)
  );
}

/** The alarms that nobody has acknowledged, each once, the most severe first. */
export function unansweredAlarms(tiles: readonly Tile[]): UnansweredAlarm[] {
  const byId = new Map<string, UnansweredAlarm>();
  for (const tile of tiles) {
    for (const alarm of tile.sensor.alarms.filter(({ acknowledged }) => !acknowledged)) {
      const known = byId.get(alarm.id);
      if (known) known.tiles.push(tile);
      else byId.set(alarm.id, { alarm, tiles: [tile] });
    }
  }
  return [...byId.values()].toSorted((a, b) => byUrgency(a.alarm, b.alarm));
}

export const TROUBLES = ['alarm', 'offline', 'stale', 'never'] as const;
export type Trouble = (typeof TROUBLES)[number];

export function troubleOf({ alarm, trust }: Tile): Trouble | undefined {
  return alarm ? 'alarm' : TROUBLES.find((trouble) => trouble === trust);
}

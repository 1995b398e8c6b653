import { type DisplayAlarm, type DisplaySensor, type Language, TREND } from '@valvur/contracts';
import type { Series, WallData } from '../wall/model/wall-data.ts';

const MINUTE_MS = 60_000;
const STALE_AFTER_SECONDS = 900;

interface Sample {
  /** By kind: a value for each step of the trend, or null for silence. */
  values: Record<string, (step: number) => number | null>;
  isOffline?: boolean;
  hasAlarm?: boolean;
}

const around = (middle: number, swing: number) => (step: number) => middle + swing * Math.sin(step / 2);

/** Invented readings. None comes from a sensor. */
const SAMPLES = {
  fridge: { values: { Temperature: around(4.4, 0.4) } },
  serverRoom: { values: { Temperature: (step) => 22.4 + Math.max(0, step - 14) }, hasAlarm: true },
  archive: { values: { Temperature: around(19.5, 0.2), Humidity: around(48, 2) } },
  loadingDoor: { values: { Contact: (step) => Number(step % 9 === 3) } },
  boilerRoom: { values: { Water: () => 0 } },
  kitchen: { values: { Smoke: () => 0 } },
  compressor: { values: { Power: (step) => (step > 8 && step < 14 ? null : around(1240, 90)(step)) } },
  greenhouse: { values: { SoilMoisture: (step) => (step < 15 ? 46 - step / 2 : null) } },
  depot: { values: { Temperature: (step) => (step < 20 ? around(-18, 0.5)(step) : null) }, isOffline: true },
} satisfies Record<string, Sample>;

type SampleId = keyof typeof SAMPLES;

export interface SampleWords {
  language: Language;
  name: string;
  location: string;
  ruleName: string;
  placeOf: (id: SampleId) => string;
}

/** The example as it stands at `now`. Its ages never change. */
export function sampleWall(words: SampleWords, isAcknowledged: boolean, now: number): WallData {
  const { language, name, location, ruleName, placeOf } = words;
  const samples = Object.entries(SAMPLES) as [SampleId, Sample][];
  const alarm: DisplayAlarm = {
    id: 'sample',
    ruleName,
    severity: 'critical',
    kind: 'Temperature',
    acknowledged: isAcknowledged,
    firedAt: new Date(now - 12 * MINUTE_MS).toISOString(),
  };
  const sensors = samples.map(([id, { values, isOffline, hasAlarm }]): DisplaySensor => ({
    id,
    name: placeOf(id),
    category: null,
    kinds: Object.keys(values),
    staleAfterSeconds: STALE_AFTER_SECONDS,
    gatewayOnline: !isOffline,
    alarms: hasAlarm ? [alarm] : [],
  }));
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return {
    link: 'live',
    state: { name, location, language, timeZone, sound: false, alarmsKnown: true, sensors },
    series: new Map(samples.map(([id, sample]) => [id, seriesOfSample(sample, now)])),
  };
}

function seriesOfSample({ values }: Sample, now: number): Map<string, Series> {
  return new Map(
    Object.entries(values).map(([kind, valueAt]) => {
      const trend = Array.from({ length: TREND.steps }, (_, step) => valueAt(step));
      const last = trend.findLastIndex((value) => value !== null);
      const at = now - (TREND.steps - 1 - last) * TREND.stepSeconds * 1000;
      return [kind, { value: trend[last] ?? 0, at, trend, trendAt: now }];
    }),
  );
}

import { READING_KINDS, SENSOR_TYPES, sensorTypeOf } from '@valvur/contracts';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fiveReadingPayload } from '../five-readings.ts';
import { type Moment, severityOf } from '../moment.ts';
import { climate } from './quantities.ts';
import type { Limit } from './scenario.ts';
import { SCENARIO_NAMES, SCENARIOS } from './scenarios.ts';

const START = Date.UTC(2026, 0, 1);
const SEEDED = { seed: 1, numRuns: 300 };
const anyMoment = fc.record({ seed: fc.integer(), at: fc.nat().map((offset) => START + offset) });
const aDay = Array.from({ length: 8640 }, (_, step): Moment => ({ seed: 7, at: START + step * 10_000 }));

describe.each(SCENARIO_NAMES)('%s', (name) => {
  const { devices, limits } = SCENARIOS[name];
  const readingsAt = (moment: Moment, isOn = true) =>
    devices.flatMap(({ read }) => Object.entries(read(moment, isOn)));

  function crosses(moment: Moment, { sensorKey, kind, condition }: Limit) {
    const value = devices.find(({ key }) => key === sensorKey)!.read(moment, true)[kind]!;
    return condition.type === 'above' ? value > condition.value : value < condition.value;
  }

  it("reports only the catalogue's kinds, inside their ranges", async () => {
    const property = fc.property(anyMoment, fc.boolean(), (moment, isOn) => {
      for (const [kind, value] of readingsAt(moment, isOn)) {
        expect(value).toBeGreaterThanOrEqual(READING_KINDS.get(kind)!.min);
        expect(value).toBeLessThanOrEqual(READING_KINDS.get(kind)!.max);
      }
    });
    await fc.assert(property, SEEDED);
  });

  it('crosses a limit during incidents, and at no other time', () => {
    const crossings = aDay.filter((moment) => limits.some((limit) => crosses(moment, limit)));
    expect(crossings.length).toBeGreaterThan(0);
    expect(crossings.filter((moment) => severityOf(moment) === 0)).toEqual([]);
  });

  it('repeats itself for a seed, and differs for another', () => {
    expect(readingsAt({ seed: 1, at: START })).toEqual(readingsAt({ seed: 1, at: START }));
    expect(readingsAt({ seed: 2, at: START })).not.toEqual(readingsAt({ seed: 1, at: START }));
  });
});

it('has a device of every sensor type', () => {
  const types = Object.values(SCENARIOS)
    .flatMap(({ devices }) => devices)
    .map(({ read }) => sensorTypeOf(Object.keys(read({ seed: 1, at: START }, true))));
  expect(new Set(types)).toEqual(new Set(Object.keys(SENSOR_TYPES)));
});

it('keeps incidents occasional', () => {
  const share = aDay.filter((moment) => severityOf(moment) > 0).length / aDay.length;
  expect(share).toBeGreaterThan(0.03);
  expect(share).toBeLessThan(0.12);
});

it('gives benchmarks exactly five readings', async () => {
  const property = fc.property(anyMoment, (moment) => {
    const values = Object.values<object | string>(JSON.parse(fiveReadingPayload(moment)))
      .filter((sensor) => typeof sensor === 'object')
      .flatMap(Object.values);
    expect(values.map(Number.isFinite)).toEqual([true, true, true, true, true]);
  });
  await fc.assert(property, SEEDED);
});

it('works out the dew point', () => {
  expect(climate(21.5, 48)).toEqual({ Temperature: 21.5, Humidity: 48, DewPoint: 10 });
});

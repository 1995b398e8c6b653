import { READING_KINDS } from '@valvur/contracts';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Moment, severityOf } from './moment.ts';
import { fiveReadingPayload, type Limit, SCENARIO_NAMES, SCENARIOS } from './scenarios.ts';
import { climate } from './tasmota.ts';

const START = Date.UTC(2026, 0, 1);
const SEEDED = { seed: 1, numRuns: 300 };
const anyMoment = fc.record({ seed: fc.integer(), at: fc.nat().map((offset) => START + offset) });
const aDay = Array.from({ length: 8640 }, (_, step): Moment => ({ seed: 7, at: START + step * 10_000 }));

function readingsIn(payloads: string[]) {
  return payloads.flatMap((payload) => {
    const body = JSON.parse(payload);
    return Object.entries<Record<string, number>>(body.ZbReceived ?? body)
      .filter(([, sensor]) => typeof sensor === 'object')
      .flatMap(([key, sensor]) => Object.entries(sensor).map(([kind, value]) => ({ key, kind, value })))
      .filter(({ kind }) => !['Device', 'Name', 'Endpoint'].includes(kind));
  });
}

describe.each(SCENARIO_NAMES)('%s', (name) => {
  const { payloads, limits } = SCENARIOS[name];

  function crosses(moment: Moment, { sensorKey, kind, condition }: Limit) {
    const { value } = readingsIn(payloads(moment)).find(
      (each) => each.key === sensorKey && each.kind === kind,
    )!;
    return condition.type === 'above' ? value > condition.value : value < condition.value;
  }

  it("reports only the catalogue's kinds, inside their ranges", async () => {
    const property = fc.property(anyMoment, (moment) => {
      for (const { kind, value } of readingsIn(payloads(moment))) {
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
    expect(payloads({ seed: 1, at: START })).toEqual(payloads({ seed: 1, at: START }));
    expect(payloads({ seed: 2, at: START })).not.toEqual(payloads({ seed: 1, at: START }));
  });
});

it('keeps incidents occasional', () => {
  const share = aDay.filter((moment) => severityOf(moment) > 0).length / aDay.length;
  expect(share).toBeGreaterThan(0.03);
  expect(share).toBeLessThan(0.12);
});

it('gives benchmarks exactly five readings', async () => {
  const property = fc.property(anyMoment, (moment) => {
    const values = readingsIn([fiveReadingPayload(moment)]).map(({ value }) => value);
    expect(values.map(Number.isFinite)).toEqual([true, true, true, true, true]);
  });
  await fc.assert(property, SEEDED);
});

it('works out the dew point', () => {
  expect(climate(21.5, 48)).toEqual({ Temperature: 21.5, Humidity: 48, DewPoint: 10 });
});

import type { BatchEntry, Condition } from '@valvur/contracts';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { evaluateBatch, type Watch } from './evaluate-batch.ts';
import { evaluate } from './evaluate.ts';
import { type Judging, type Outcome, type Reading, SECOND } from './model.ts';
import { inputsOf, replay } from './replay.ts';

const ruleOf = (condition: Condition, more: Partial<Judging> = {}): Judging => ({
  condition,
  forSeconds: 0,
  hysteresis: 0,
  schedule: null,
  timeZone: 'Europe/Tallinn',
  maintenance: [],
  activeMicros: 0,
  sensorIntervalSeconds: 300,
  gatewayIntervalSeconds: 300,
  ...more,
});

/** For one value a minute, such as `fire 2, resolve 5`. */
function minutesOf(rule: Judging, values: number[]) {
  const readings = values.map((value, minute): Reading => [minute * 60 * SECOND, value]);
  return replay(rule, inputsOf(readings), (values.length - 1) * 60 * SECOND)
    .outcomes.filter(({ type }) => type !== 'observe')
    .map(({ type, atMicros }) => `${type} ${atMicros / 60 / SECOND}`)
    .join(', ');
}

const ABOVE = { type: 'above', value: 8 } as const;

describe('a condition', () => {
  it.each<[Condition, number[], string]>([
    [ABOVE, [8, 8.01, 8], 'fire 1, resolve 2'],
    [{ type: 'below', value: 2 }, [2, 1.9, 2], 'fire 1, resolve 2'],
    [{ type: 'equal', value: 3 }, [2, 3, 3, 4], 'fire 1, resolve 3'],
    [{ type: 'not_equal', value: 3 }, [3, 4, 5, 3], 'fire 1, resolve 3'],
    [{ type: 'inside', min: 2, max: 8 }, [1, 2, 8, 9], 'fire 1, resolve 3'],
    [{ type: 'outside', min: 2, max: 8 }, [2, 9, 1, 8], 'fire 1, resolve 3'],
    [{ type: 'state', value: 1 }, [0, 1, 1, 0], 'fire 1, resolve 3'],
    [{ type: 'rate', direction: 'rising', change: 3, seconds: 120 }, [0, 1, 2, 4, 4, 0], 'fire 3, resolve 4'],
    [{ type: 'rate', direction: 'either', change: 0.3, seconds: 60 }, [8, 7.7, 7.7], 'fire 1, resolve 2'],
    [{ type: 'rate', direction: 'falling', change: 3, seconds: 10 }, [9, 0, 9], ''],
    [{ type: 'rate', direction: 'rising', change: 1, seconds: 30 }, [0, 1, 4, 4], 'fire 2, resolve 3'],
    [{ type: 'stuck', seconds: 120 }, [4, 5, 5, 5, 5, 6], 'fire 3, resolve 5'],
    [{ type: 'no_data', seconds: 30 }, [1, 1], 'fire 0.5, resolve 1'],
  ])('%j on %j', (condition, values, outcomes) => {
    expect(minutesOf(ruleOf(condition), values)).toBe(outcomes);
  });
});

describe('a rule', () => {
  it('gives one alarm for a value that hovers at its limit', () => {
    expect(minutesOf(ruleOf(ABOVE, { hysteresis: 0.3 }), [8.1, 7.9, 8.1, 7.8, 8.2, 7.7])).toBe(
      'fire 0, resolve 5',
    );
  });

  it('gives none for a door that is open for less than its hold time, however often', () => {
    const door = ruleOf({ type: 'state', value: 1 }, { forSeconds: 150 });
    expect(minutesOf(door, [1, 1, 0, 1, 1, 0, 0])).toBe('');
    expect(minutesOf(door, [1, 1, 1, 0])).toBe('fire 2.5, resolve 3');
  });

  it('gives a device whose clock is slow its whole hold time', () => {
    const rule = ruleOf(ABOVE, { forSeconds: 600 });
    const { state } = evaluate(
      rule,
      {},
      { type: 'reading', atMicros: 0, value: 9, lagMicros: 900e6, listeningMicros: 0 },
    );
    const outcomesAt = (atMicros: number) =>
      evaluate(rule, state, { type: 'tick', atMicros, listeningMicros: 0 }).outcomes;

    expect([outcomesAt(1499e6), outcomesAt(1500e6)]).toMatchObject([[], [{ atMicros: 600e6 }]]);
  });

  it.each([
    ['Saturday 03:00', 5, '2026-01-03T03:00+02:00', true],
    ['Friday 03:00', 5, '2026-01-02T03:00+02:00', false],
    ['06:59 after clocks went forward', 6, '2026-03-29T06:59+03:00', true],
    ['07:00 after clocks went forward', 6, '2026-03-29T07:00+03:00', false],
    ['the first 03:30 as clocks go back', 6, '2026-10-25T03:30+03:00', true],
    ['the second 03:30', 6, '2026-10-25T03:30+02:00', true],
    ['06:59 after clocks went back', 6, '2026-10-25T06:59+02:00', true],
    ['07:00 after clocks went back', 6, '2026-10-25T07:00+02:00', false],
  ])('from 22:00 to 07:00 in Tallinn, at %s', (_, day, time, fires) => {
    const rule = ruleOf(ABOVE, { schedule: { days: [day], from: '22:00', to: '07:00' } });
    const micros = Date.parse(time) * 1000;
    expect(replay(rule, inputsOf([[micros, 9]]), micros).outcomes).toHaveLength(Number(fires));
  });

  it('blames a silent sensor, not its gateway that reports hourly or has just blinked', () => {
    const when = (seconds: number) => ({ atMicros: seconds * SECOND, listeningMicros: 0 });
    const inputs = [
      ...inputsOf([[0, 5]]),
      { type: 'presence', online: true, ...when(3600) },
      { type: 'presence', online: false, ...when(5395) },
      { type: 'presence', online: true, ...when(5405) },
    ] as const;
    const rule = ruleOf({ type: 'no_data', seconds: 5400 }, { gatewayIntervalSeconds: 3600 });

    expect(replay(rule, inputs, 9000 * SECOND).outcomes).toMatchObject([
      { atMicros: 5400 * SECOND, isGatewayDead: false },
    ]);
  });

  it('waits out a weekly maintenance window', () => {
    const weekly = { days: [4], from: '03:00', to: '03:03' };
    const rule = ruleOf(ABOVE, {
      timeZone: 'Etc/GMT-3',
      maintenance: [{ fromMicros: 0, untilMicros: Infinity, weekly }],
    });
    expect(minutesOf(rule, [9, 5, 9, 9, 9])).toBe('fire 3');
  });
});

describe('for random rules and series', () => {
  const small = fc.integer({ min: 0, max: 5 });
  const seconds = fc.integer({ min: 10, max: 400 });
  const condition = fc.oneof(
    fc.record({ type: fc.constantFrom('above', 'below', 'equal', 'not_equal'), value: small }),
    fc.record({ type: fc.constantFrom('inside', 'outside'), min: fc.constant(1), max: fc.constant(3) }),
    fc.record({
      type: fc.constant('rate'),
      direction: fc.constantFrom('rising', 'falling', 'either'),
      change: fc.constant(2),
      seconds,
    }),
    fc.record({ type: fc.constantFrom('no_data', 'stuck'), seconds }),
    fc.constant({ type: 'offline' }),
  ) as fc.Arbitrary<Condition>;
  const window = fc.record({
    days: fc.constant([4]),
    from: fc.constantFrom('00:00', '00:07'),
    to: fc.constantFrom('00:03', '00:20'),
  });
  const pause = fc.record({
    fromMicros: fc.constantFrom(0, 200e6),
    untilMicros: fc.constantFrom(500e6, 900e6),
    weekly: fc.option(window),
  });
  const rules = fc
    .record({
      condition,
      forSeconds: fc.constantFrom(0, 0, 45, 200),
      hysteresis: fc.constantFrom(0, 1),
      schedule: fc.option(window, { freq: 2 }),
      maintenance: fc.array(pause, { maxLength: 1 }),
    })
    .map((parts) =>
      ruleOf(parts.condition, {
        ...parts,
        timeZone: 'UTC',
        sensorIntervalSeconds: 60,
        gatewayIntervalSeconds: 60,
      }),
    );
  const series = fc.array(fc.tuple(fc.integer({ min: 1, max: 300 }), small), { minLength: 5, maxLength: 30 });

  /** As the service does it: in batches cut anywhere, with ticks, and with the state stored as JSON between them. */
  function live(
    rule: Judging,
    readings: Reading[],
    endMicros: number,
    tickSeconds: number,
    batchSize: number,
  ): Outcome[] {
    const ticks = Array.from(
      { length: Math.ceil(endMicros / SECOND / tickSeconds) },
      (_, n) => n * tickSeconds * SECOND + 1,
    );
    const entries = [
      ...[...ticks, endMicros].map((arrivalMicros) => ({ type: 'tick', arrivalMicros })),
      ...readings.map(([arrivalMicros, value]) => ({
        type: 'uplink',
        arrivalMicros,
        gatewayId: 'g',
        online: true,
        readings: [['s', 'k', value]],
      })),
    ].toSorted((one, other) => one.arrivalMicros - other.arrivalMicros) as BatchEntry[];

    const subject =
      rule.condition.type === 'offline' ? { sensorId: null, kind: null } : { sensorId: 's', kind: 'k' };
    let kept: Pick<Watch, 'state' | 'wakeMicros'> = { state: {}, wakeMicros: 0 };
    let listening = { sinceMicros: 0, untilMicros: 0 };
    const outcomes: Outcome[] = [];
    while (entries.length > 0) {
      const watch = { ...rule, ...subject, id: 'w', gatewayId: 'g', ...kept };
      const result = evaluateBatch([watch], entries.splice(0, batchSize), listening);
      kept = JSON.parse(JSON.stringify(result.changed.get(watch) ?? kept));
      listening = result.listening;
      outcomes.push(...result.outcomes.map(({ outcome }) => outcome));
    }
    return outcomes;
  }

  it('the back-test equals live evaluation', async () => {
    let alarms = 0;
    const property = fc.property(
      rules,
      series,
      fc.integer({ min: 7, max: 25 }),
      fc.integer({ min: 1, max: 60 }),
      (rule, steps, tickSeconds, batchSize) => {
        let micros = 0;
        const readings = steps.map(([gap, value]): Reading => [(micros += gap * SECOND), value]);
        const endMicros = micros + 500 * SECOND;

        const { outcomes } = replay(rule, inputsOf(readings), endMicros);

        expect(live(rule, readings, endMicros, tickSeconds, batchSize)).toEqual(outcomes);
        alarms += outcomes.filter(({ type }) => type === 'fire').length;
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 300 });
    expect(alarms).toBeGreaterThan(200);
  }, 60_000);
});

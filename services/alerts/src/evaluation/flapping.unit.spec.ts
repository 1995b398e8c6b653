import { describe, expect, it } from 'vitest';
import { evaluate, wakeOf } from './evaluate.ts';
import { type Judging, type Reading, SECOND, type WatchState } from './model.ts';
import { inputsOf, replay } from './replay.ts';

const DOOR: Judging = {
  condition: { type: 'state', value: 1 },
  forSeconds: 0,
  hysteresis: 0,
  schedule: null,
  timeZone: 'UTC',
  maintenance: [],
  activeMicros: 0,
  sensorIntervalSeconds: 300,
  gatewayIntervalSeconds: 300,
};

/** Opens and shuts so many times, changing every `stepSeconds`. */
const swings = (times: number, stepSeconds: number, fromSeconds = 0) =>
  Array.from({ length: 2 * times }, (_, n): Reading => [
    (fromSeconds + n * stepSeconds) * SECOND,
    1 - (n % 2),
  ]);

const outcomesOf = (readings: Reading[], untilSeconds: number) =>
  replay(DOOR, inputsOf(readings), untilSeconds * SECOND).outcomes.map(
    ({ type, atMicros }) => `${type} ${atMicros / SECOND}`,
  );

describe('a sensor that flaps', () => {
  it('raises ten alarms, and the tenth stays open however long it goes on', () => {
    const outcomes = outcomesOf(swings(500, 1), 1000);

    expect(outcomes).toHaveLength(19);
    expect(outcomes.at(-1)).toBe('fire 18');
  });

  it('has that alarm ended, at the time it last cleared, by a minute of calm with no reading', () => {
    expect(outcomesOf(swings(20, 1), 98).at(-1)).toBe('fire 18');
    expect(outcomesOf(swings(20, 1), 99).at(-1)).toBe('resolve 39');
  });

  it('asks for the tick that ends it', () => {
    let state: WatchState = {};
    for (const input of inputsOf(swings(20, 1))) ({ state } = evaluate(DOOR, state, input));

    expect(wakeOf(DOOR, state, 0)).toBe(99 * SECOND);
  });

  it("waits its whole minute though the device's clock is slow", () => {
    let state: WatchState = {};
    for (const [atMicros, value] of swings(20, 1)) {
      const reading = {
        type: 'reading',
        atMicros,
        value,
        lagMicros: 900 * SECOND,
        listeningMicros: 0,
      } as const;
      ({ state } = evaluate(DOOR, state, reading));
    }
    const outcomesAt = (seconds: number) =>
      evaluate(DOOR, state, { type: 'tick', atMicros: seconds * SECOND, listeningMicros: 0 }).outcomes;

    expect([outcomesAt(998), outcomesAt(999)]).toMatchObject([
      [],
      [{ type: 'resolve', atMicros: 39 * SECOND }],
    ]);
  });

  it('keeps the alarm open if it comes to rest in breach', () => {
    expect(outcomesOf(swings(20, 1).slice(0, -1), 1000).at(-1)).toBe('fire 18');
  });

  it('raises alarms as usual afterwards', () => {
    const outcomes = outcomesOf([...swings(20, 1), ...swings(1, 1, 200)], 201);

    expect(outcomes.slice(-3)).toEqual(['resolve 39', 'fire 200', 'resolve 201']);
  });
});

it('gives each excursion its own alarm at nine a minute', () => {
  expect(outcomesOf(swings(50, 3.5), 400)).toHaveLength(100);
});

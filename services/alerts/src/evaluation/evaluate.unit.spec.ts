import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CLEAR, evaluate, type EvaluatedRule, type RuleInput } from './evaluate.ts';

const above8: EvaluatedRule = { condition: { type: 'above', value: 8 }, forSeconds: 0 };
const held = { ...above8, forSeconds: 60 };

const reading = (seconds: number, value: number): RuleInput => ({
  type: 'reading',
  atMicros: seconds * 1e6,
  value,
});
const tick = (seconds: number): RuleInput => ({ type: 'tick', atMicros: seconds * 1e6 });

function timeline(rule: EvaluatedRule, ...inputs: RuleInput[]) {
  let state = CLEAR;
  return inputs.flatMap((input) => {
    const step = evaluate(rule, state, input);
    state = step.state;
    return step.outcomes.map(({ type, atMicros }) => `${type} at ${atMicros / 1e6}`);
  });
}

describe('a rule', () => {
  it('raises one alarm for an excursion, and resolves it', () => {
    expect(timeline(above8, reading(0, 5), reading(1, 9), reading(2, 12), tick(3), reading(4, 7))).toEqual([
      'fire at 1',
      'resolve at 4',
    ]);
  });

  it('takes a value on the limit to be in order', () => {
    const below2: EvaluatedRule = { condition: { type: 'below', value: 2 }, forSeconds: 0 };
    expect(timeline(above8, reading(0, 8))).toEqual([]);
    expect(timeline(below2, reading(0, 2), reading(1, 1.9), reading(2, 2))).toEqual([
      'fire at 1',
      'resolve at 2',
    ]);
  });

  it('raises nothing for an excursion shorter than its hold time', () => {
    expect(
      timeline(held, reading(0, 9), tick(59), reading(59.9, 5), tick(61), reading(70, 9), tick(129)),
    ).toEqual([]);
  });

  it('completes its hold time with no further reading', () => {
    expect(timeline(held, reading(0, 9), reading(30, 10), tick(60), tick(61))).toEqual(['fire at 60']);
  });

  it('finds an excursion inside a backlog that has no ticks, with its true times', () => {
    expect(timeline(held, reading(0, 9), reading(600, 5))).toEqual(['fire at 60', 'resolve at 600']);
  });

  it('gives the same alarms however the ticks fall', async () => {
    const step = fc.record({
      gap: fc.integer({ min: 1, max: 90 }),
      value: fc.option(fc.integer({ min: 6, max: 10 })),
    });
    await fc.assert(
      fc.property(fc.array(step, { maxLength: 40 }), fc.nat(120), (steps, forSeconds) => {
        let now = 0;
        const inputs = steps.map(({ gap, value }) =>
          value === null ? tick((now += gap)) : reading((now += gap), value),
        );
        const readings = inputs.filter(({ type }) => type === 'reading');
        const rule = { ...above8, forSeconds };

        expect(timeline(rule, ...inputs, tick(now))).toEqual(timeline(rule, ...readings, tick(now)));
      }),
      { seed: 1 },
    );
  });
});

it('gives a device whose clock is slow its whole hold time', () => {
  const rule = { condition: { type: 'above', value: 8 }, forSeconds: 600 } as const;
  const { state } = evaluate(rule, CLEAR, { type: 'reading', atMicros: 0, value: 9, lagMicros: 900e6 });

  expect(evaluate(rule, state, { type: 'tick', atMicros: 1499e6 }).outcomes).toEqual([]);
  expect(evaluate(rule, state, { type: 'tick', atMicros: 1500e6 }).outcomes).toHaveLength(1);
});

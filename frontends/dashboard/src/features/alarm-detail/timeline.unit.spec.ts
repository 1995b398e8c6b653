import type { AlarmStep, Delivery } from '@valvur/contracts';
import { expect, it } from 'vitest';
import { spanAround } from './alarm-span.ts';
import { timelineOf } from './timeline.ts';

const MINUTE_MS = 60_000;
const at = (minute: number) => new Date(minute * MINUTE_MS).toISOString();
const reading = (minute: number) => ({ at: at(minute), value: minute });
const step = (type: AlarmStep['type'], minute: number) => ({ type, at: at(minute) }) as AlarmStep;
const delivery = (minute: number) => ({ queuedAt: at(minute) }) as Delivery;

it('puts a cause before its effect, and folds the readings between two happenings', () => {
  const timeline = timelineOf(
    {
      beganAt: at(0),
      firedAt: at(5),
      readings: [0, 2, 5, 7, 40].map(reading),
      steps: [step('raised', 5), step('reminded', 35), step('resolved', 40)],
    },
    [delivery(35), delivery(5)],
  );

  expect(timeline).toMatchObject([
    { type: 'began' },
    { readings: [0, 2, 5].map(reading) },
    { step: { type: 'raised' } },
    { delivery: delivery(5) },
    { readings: [reading(7)] },
    { step: { type: 'reminded' } },
    { delivery: delivery(35) },
    { readings: [reading(40)] },
    { step: { type: 'resolved' } },
  ]);
});

it('has no separate beginning without a hold time', () => {
  const alarm = { beganAt: at(5), firedAt: at(5), readings: [], steps: [step('raised', 5)] };
  expect(timelineOf(alarm, [])).toMatchObject([{ type: 'step' }]);
});

it.each([
  ['a short alarm', at(102), 1000, [85, 117]],
  ['a long alarm', at(200), 1000, [50, 250]],
  ['one that has just ended', at(102), 103.5, [85, 104]],
  ['an open one', null, 159.5, [70, 160]],
])('charts the time around %s', (_name, resolvedAt, now, minutes) => {
  const { from, to } = spanAround({ beganAt: at(100), resolvedAt }, now * MINUTE_MS);
  expect([from / MINUTE_MS, to / MINUTE_MS]).toEqual(minutes);
});

import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bucketsOf, nextMailAfter, spanOf } from './calendar.ts';
import { Consumption, totalOf } from './consumption.ts';
import { ExcursionTally } from './excursions.ts';
import { Holding } from './holding.ts';
import { lengthOf } from './span.ts';
import { BandTally, WholeTally } from './statistics.ts';
import { uptimeOf } from './uptime.ts';

const [MINUTE, HOUR] = [60_000, 3_600_000];
const RANGE = { min: 2, max: 8 };
const at = Date.parse;

function tally(readings: [minute: number, value: number][], minutes: number, intervalSeconds: number) {
  const period = { from: 0, to: minutes * MINUTE };
  const [whole, breaches, bands] = [
    new WholeTally(period, RANGE),
    new ExcursionTally(RANGE),
    new BandTally([2, 8]),
  ];
  const holding = new Holding(period, intervalSeconds, [whole, breaches, bands]);
  for (const [minute, value] of readings) holding.take(minute * MINUTE, value);
  holding.end(period.to);
  return { whole, breaches, bands };
}

describe('mean kinetic temperature', () => {
  it.each([
    [
      [
        [0, 20],
        [60, 30],
      ],
      120,
      26.26,
    ],
    [
      [
        [0, 15],
        [60, 30],
      ],
      120,
      25.224,
    ],
    [
      [
        [0, 5],
        [23 * 60, 25],
      ],
      24 * 60,
      7.756,
    ],
    [
      [
        [0, 20],
        [120, 2],
        [360, 25],
      ],
      420,
      15.678,
    ],
  ] as [[number, number][], number, number][])(
    'of %j over %i minutes is %f',
    (readings, minutes, expected) => {
      expect(tally(readings, minutes, 86_400).whole.meanKinetic).toBeCloseTo(expected, 3);
    },
  );

  it('is not moved by a burst of readings', () => {
    const burst = Array.from({ length: 60 }, (_, n): [number, number] => [23 * 60 + n, 25]);

    expect(tally([[0, 5], ...burst], 24 * 60, 86_400).whole.meanKinetic).toBeCloseTo(7.756, 3);
  });
});

describe('a series', () => {
  it('has excursions that end at a reading, a gap or the end, and never span a gap', () => {
    const readings: [number, number][] = [
      [-2, 9],
      [3, 11],
      [10, 8],
      [20, 1.9],
      [25, 8.1],
      [70, 12],
    ];

    const { breaches, whole } = tally(readings, 80, 300);

    const minutesOf = ({ from, to }: { from: number; to: number }) => [from / MINUTE, to / MINUTE];
    expect(breaches.excursions.map((it) => [...minutesOf(it), it.side, it.peak, it.endedBy])).toEqual([
      [0, 10, 'above', 11, 'reading'],
      [20, 25, 'below', 1.9, 'reading'],
      [25, 30, 'above', 8.1, 'gap'],
      [70, 80, 'above', 12, 'period'],
    ]);
    expect(breaches.gaps.map(minutesOf)).toEqual([[30, 70]]);
    expect(whole.inRangePercent).toBe(12.5);
  });

  it('with no readings is one gap, and has no figures', () => {
    const { whole, breaches } = tally([], 60, 300);

    expect(breaches.gaps).toEqual([{ from: 0, to: HOUR }]);
    expect([whole.min, whole.mean, whole.meanKinetic, whole.inRangePercent]).toEqual([null, null, null, 0]);
  });

  it('gives what a count minute by minute gives', async () => {
    const reading = fc.tuple(fc.integer({ min: -30, max: 199 }), fc.integer({ min: -5, max: 15 }));
    await fc.assert(
      fc.property(
        fc.uniqueArray(reading, { selector: ([minute]) => minute, maxLength: 40, size: 'max' }),
        (given) => {
          const readings = given.toSorted(([one], [other]) => one - other);
          const known = Array.from({ length: 200 }, (_, minute) => {
            const last = readings.findLast(([when]) => when <= minute);
            const next = readings.find(([when]) => when > minute)?.[0] ?? 200;
            return last && (next - last[0] <= 15 || minute - last[0] < 5) ? [last[1]] : [];
          }).flat();

          const { whole, breaches, bands } = tally(readings, 200, 300);

          const minutesWhere = (holds: (value: number) => boolean) => known.filter(holds).length * MINUTE;
          const sum = (spans: { from: number; to: number }[]) =>
            spans.reduce((ms, span) => ms + lengthOf(span), 0);
          expect(sum(breaches.gaps)).toBe((200 - known.length) * MINUTE);
          expect(sum(breaches.excursions)).toBe(minutesWhere((value) => value < 2 || value > 8));
          expect(bands.bandMs[1]).toBe(minutesWhere((value) => value >= 2 && value < 8));
          expect((whole.mean ?? 0) * known.length).toBeCloseTo(
            known.reduce((all, value) => all + value, 0),
            6,
          );
        },
      ),
      { seed: 1 },
    );
  });
});

describe('the calendar', () => {
  const TALLINN = 'Europe/Tallinn';
  const day = (date: string, zone = TALLINN) =>
    spanOf({ type: 'dates', from: date, to: date }, zone, at('2030-01-01'));

  it.each([
    ['2026-03-29', TALLINN, 23],
    ['2026-10-25', TALLINN, 25],
    ['2026-10-25', 'Europe/Istanbul', 24],
    ['2026-09-06', 'America/Santiago', 23],
  ])('gives %s in %s %i hours, each with a label of its own', (date, zone, hours) => {
    const labels = bucketsOf(day(date, zone), 'hour', zone).map(({ label }) => label);

    expect(new Set(labels).size).toBe(hours);
    expect(labels.at(-1)).toBe(`${date} 23:00`);
  });

  it('finds the previous month and week by the zone, and ends the current one now', () => {
    const now = at('2028-02-29T22:30:00Z');

    expect(spanOf({ type: 'previous', unit: 'month' }, TALLINN, now)).toEqual({
      from: at('2028-01-31T22:00Z'),
      to: at('2028-02-29T22:00Z'),
    });
    expect(spanOf({ type: 'previous', unit: 'week' }, 'UTC', now)).toEqual({
      from: at('2028-02-21'),
      to: at('2028-02-28'),
    });
    expect(spanOf({ type: 'last', days: 2 }, 'UTC', now)).toEqual({ from: at('2028-02-28'), to: now });
  });

  it('mails at six by the clock on the wall', () => {
    expect(nextMailAfter('day', TALLINN, at('2026-10-24T03:00Z'))).toEqual(new Date('2026-10-25T04:00Z'));
    expect(nextMailAfter('week', 'UTC', at('2026-10-26T05:59Z'))).toEqual(new Date('2026-10-26T06:00Z'));
    expect(nextMailAfter('month', 'UTC', at('2027-01-31T12:00Z'))).toEqual(new Date('2027-02-01T06:00Z'));
  });
});

it('spreads consumption over its time, and knows nothing across a change of meter', () => {
  const consumption = new Consumption(
    [0, 1, 2, 3].map((hour) => ({ from: hour * HOUR, to: (hour + 1) * HOUR })),
    600,
  );

  consumption.take({ from: -10 * MINUTE, to: 20 * MINUTE, used: 3 });
  consumption.take({ from: 20 * MINUTE, to: 2 * HOUR, used: 10 });
  consumption.take({ from: 2 * HOUR, to: 3 * HOUR, used: null });

  expect(consumption.buckets.map(({ used, measuredMs }) => [used, measuredMs / MINUTE])).toEqual([
    [6, 20],
    [6, 0],
    [null, 0],
    [null, 0],
  ]);
  expect(totalOf([0.1, null, 0.2])).toBe(0.3);
});

it('counts uptime from when a gateway was first heard, and not while it is out of service', () => {
  const changes = [
    [10, 'up'],
    [40, 'down'],
    [45, 'down'],
    [50, 'up'],
    [60, 'deactivated'],
    [61, 'down'],
    [80, 'activated'],
    [85, 'up'],
  ] as const;

  expect(
    uptimeOf(
      changes.map(([when, change]) => ({ at: when, change })),
      { from: 0, to: 100 },
    ),
  ).toEqual({
    upMs: 55,
    downMs: 15,
    outages: 2,
    longestOutageMs: 10,
  });
});

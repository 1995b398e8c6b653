import { describe, expect, it } from 'vitest';
import { historyOf } from './history.ts';
import { DAY_MS, HOUR_MS } from './moment.ts';
import { SCENARIO_NAMES, SCENARIOS } from './scenarios/scenarios.ts';

const NOW = Date.UTC(2026, 0, 31, 12);

describe.each(SCENARIO_NAMES)('%s', (name) => {
  const scenario = SCENARIOS[name];
  const packs = historyOf(scenario, 1, NOW);

  it('has a pack for each series, small enough for one message', () => {
    const series = scenario.devices.flatMap(({ key, read }) =>
      Object.keys(read({ seed: 1, at: NOW }, true)).map((kind) => [key, kind]),
    );
    expect(packs.map(([first]) => [first!.bn, first!.kind])).toEqual(series);
    expect(Math.max(...packs.map((pack) => JSON.stringify(pack).length))).toBeLessThan(256 * 1024);
  });

  it('fills the 30 days before now, with no gap over an hour', () => {
    for (const pack of packs) {
      const times = pack.map(({ t }) => (pack[0]!.bt! + t) * 1000);
      const gaps = times.map((time, index) => (times[index + 1] ?? NOW) - time);
      expect(times[0]).toBe(NOW - 30 * DAY_MS);
      expect(gaps.filter((gap) => gap <= 0 || gap > HOUR_MS)).toEqual([]);
    }
  });
});

it("holds three spells over the fridge's limit", () => {
  const [temperatures = []] = historyOf(SCENARIOS['pharmacy-fridge'], 1, NOW);
  expect(temperatures.filter(({ v }, index) => v > 8 && temperatures[index - 1]!.v <= 8)).toHaveLength(3);
});

it('holds one reset of an energy meter', () => {
  const totals = historyOf(SCENARIOS['server-room'], 1, NOW).find(([first]) => first!.kind === 'Total')!;
  expect(totals.filter(({ v }, index) => v < (totals[index - 1]?.v ?? 0))).toHaveLength(1);
});

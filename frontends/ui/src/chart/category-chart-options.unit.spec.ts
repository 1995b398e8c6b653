import { describe, expect, it } from 'vitest';
import { barChartOption, fitToPalette } from './category-chart-options.ts';
import type { ChartLook } from './chart-look.ts';

const LOOK = { colors: {} } as ChartLook;

describe('barChartOption', () => {
  it('tells an unknown value from a zero', () => {
    const bars = [3, null, 0].map((value, day) => ({ label: `Day ${day}`, value }));
    expect(barChartOption({ bars, formatValue: String }, LOOK)).toMatchObject({
      xAxis: { data: ['Day 0', 'Day 1', 'Day 2'] },
      series: [{ data: [3, null, 0] }, {}],
    });
  });
});

describe('fitToPalette', () => {
  const slicesOf = (...values: number[]) => values.map((value) => ({ label: `Room ${value}`, value }));

  it('keeps as many slices as there are colours', () => {
    expect(fitToPalette(slicesOf(1, 2, 3, 4, 5, 6), 'Other')).toEqual(slicesOf(6, 5, 4, 3, 2, 1));
  });

  it('can keep the order, and never joins a gap to the rest', () => {
    const gap = { label: 'No data', value: 0.5, isGap: true };
    expect(fitToPalette([gap, ...slicesOf(3, 1, 4, 2, 5, 6, 7)], 'Other', true)).toEqual([
      ...slicesOf(3, 4, 5, 6, 7),
      { label: 'Other', value: 3 },
      gap,
    ]);
  });

  it('joins the smallest beyond that, and loses nothing of the total', () => {
    expect(fitToPalette(slicesOf(1, 2, 3, 4, 5, 6, 7), 'Other')).toEqual([
      ...slicesOf(7, 6, 5, 4, 3),
      { label: 'Other', value: 3 },
    ]);
  });
});

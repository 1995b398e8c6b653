import { describe, expect, it } from 'vitest';
import type { ChartLook } from './chart-look.ts';
import { timeChartOption, type TimeSeries } from './time-chart-option.ts';

const LOOK = { colors: {}, fontFamily: '', formatTime: String } as unknown as ChartLook;

function drawn(times: number[], limits: TimeSeries['limits'] = []) {
  const points = times.map((time) => ({ time, value: 5 }));
  const series = { points, from: 0, to: 100, gapMs: 10, limits, isState: false, formatValue: String };
  return timeChartOption(series, LOOK).series as { data: { value: unknown[]; symbol?: string }[] }[];
}

describe('timeChartOption', () => {
  it('breaks the line at a long silence, and marks a point that stands alone', () => {
    const [line] = drawn([0, 10, 21, 50, 55]);
    expect(line!.data.map(({ value }) => value[1])).toEqual([5, 5, null, 5, null, 5, 5, null]);
    expect(line!.data.filter(({ symbol }) => symbol === 'circle')).toMatchObject([{ value: [21, 5] }]);
  });

  it('draws a limit, and stretches the axis to it', () => {
    const [, limits] = drawn([0, 10], [{ value: 8, label: 'Above 8', side: 'above' }]);
    expect(limits).toMatchObject({ data: [[0, 8]], markLine: { data: [{ yAxis: 8 }] } });
  });

  it('shades the side of each limit where the trouble is', () => {
    const [, limits] = drawn(
      [0, 10],
      [
        { value: 8, label: 'Above 8', side: 'above' },
        { value: 2, label: 'Below 2', side: 'below' },
      ],
    );
    expect(limits).toMatchObject({
      markArea: {
        data: [
          [{ yAxis: 8 }, { yAxis: Infinity }],
          [{ yAxis: -Infinity }, { yAxis: 2 }],
        ],
      },
    });
  });
});

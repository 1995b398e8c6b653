import { describe, expect, it } from 'vitest';
import type { ChartLook } from './chart-look.ts';
import { timeChartOption, type TimeSeries } from './time-chart-option.ts';

const LOOK = { colors: {}, fontFamily: '', formatTime: String } as unknown as ChartLook;

function drawn(times: number[], limits: TimeSeries['limits'] = []) {
  const points = times.map((time) => ({ time, value: 5 }));
  const series = { points, from: 0, to: 100, gapMs: 10, limits, isState: false, formatValue: String };
  return timeChartOption(series, LOOK).series as { data: { value: unknown[]; symbol?: string }[] }[];
}

const valuesOf = (series: Partial<TimeSeries>) => {
  const whole = { points: [], from: 0, to: 100, gapMs: 10, limits: [], isState: false, formatValue: String };
  const all = timeChartOption({ ...whole, ...series }, LOOK).series as { data: { value: unknown[] }[] }[];
  return all.map(({ data }) => data.map(({ value }) => value));
};

describe('timeChartOption', () => {
  it('draws a band from each lowest to each highest value, with the gaps of its line', () => {
    const [, , floor, height] = valuesOf({
      points: [
        { time: 0, value: -18, range: [-20, -3] },
        { time: 5, value: -19 },
        { time: 50, value: 4, range: [3, 9] },
      ],
    });
    expect(floor!.map((value) => value[1])).toEqual([-20, -19, null, 3, null]);
    expect(height!.map((value) => value[1])).toEqual([17, 0, null, 6, null]);
  });

  it('holds a state until its silence becomes a gap, and no further than the axis', () => {
    const points = [
      { time: 0, value: 1 },
      { time: 95, value: 0 },
    ];
    const [line] = valuesOf({ points, isState: true });
    expect(line!.join(' ')).toBe('0,1 10,1 10, 95,0 100,0 100,');
  });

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

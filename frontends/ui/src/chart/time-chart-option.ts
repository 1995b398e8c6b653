import type { LineSeriesOption } from 'echarts/charts';
import type { GridComponentOption, TooltipComponentOption } from 'echarts/components';
import type { ComposeOption } from 'echarts/core';
import type { ChartColors } from './chart-colors.ts';
import { axisLabelOf, type ChartLook, GRID, type TimeFormat, tooltipOf, tooltipText } from './chart-look.ts';
import { type Limit, limitsOf } from './limits.ts';
import { type Point, splitAtGaps, type TimeSpan } from './points.ts';
import { bandOf } from './range-band.ts';

export type TimeChartOption = ComposeOption<LineSeriesOption | GridComponentOption | TooltipComponentOption>;

export interface TimeSeries extends TimeSpan {
  /** Oldest first. */
  points: readonly Point[];
  /** A longer silence is drawn as a gap. */
  gapMs: number;
  limits: readonly Limit[];
  /** Shaded from top to bottom. */
  alarms?: readonly TimeSpan[];
  /** A state: 0 or 1, drawn in steps. */
  isState: boolean;
  formatValue: (value: number) => string;
}

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

export function timeChartOption(series: TimeSeries, look: ChartLook): TimeChartOption {
  const { colors, formatTime } = look;
  const tickFormat = tickFormatOf(series.to - series.from);
  const runs = runsOf(series);
  const axisLabel = axisLabelOf(look);
  return {
    grid: GRID,
    xAxis: {
      type: 'time',
      min: series.from,
      max: series.to,
      axisLine: { onZero: false, lineStyle: { color: colors.axis } },
      axisTick: { show: false },
      axisLabel: { ...axisLabel, formatter: (time) => formatTime(time, tickFormat) },
    },
    yAxis: {
      type: 'value',
      ...(series.isState ? { min: 0, max: 1, interval: 1 } : { scale: true, splitNumber: 4 }),
      splitLine: { lineStyle: { color: colors.grid } },
      axisLabel: { ...axisLabel, formatter: series.formatValue },
    },
    tooltip: pointTooltipOf(series, look),
    series: [
      lineOf(runs, series, colors),
      limitsOf(series.limits, series.from, colors),
      ...bandOf(runs, series.isState, colors),
    ],
  };
}

/** As fine as the ticks that ECharts puts on such a span. */
function tickFormatOf(spanMs: number): TimeFormat {
  if (spanMs < 10 * MINUTE_MS) return 'second';
  if (spanMs <= 26 * HOUR_MS) return 'minute';
  return spanMs < 6 * 24 * HOUR_MS ? 'dayAndMinute' : 'day';
}

/** A state holds after its last report, until the silence becomes a gap. */
function runsOf({ points, gapMs, isState, to }: TimeSeries): Point[][] {
  const runs = splitAtGaps(points, gapMs);
  if (!isState) return runs;
  return runs.map((run) => {
    const last = run.at(-1);
    if (!last || last.time >= to) return run;
    return [...run, { time: Math.min(to, last.time + gapMs), value: last.value }];
  });
}

export function lineOf(
  runs: Point[][],
  series: Pick<TimeSeries, 'points' | 'isState' | 'limits' | 'alarms'>,
  colors: ChartColors,
): LineSeriesOption {
  const { points, isState, limits, alarms = [] } = series;
  const hasBands = limits.length > 0 || points.some(({ range }) => range);
  const data = runs.flatMap((run) => [
    // A point without neighbours has no line to show it.
    ...run.map(({ time, value, range }) => ({
      value: [time, value, ...(range ?? [])],
      symbol: run.length === 1 ? 'circle' : 'none',
    })),
    { value: [run.at(-1)?.time ?? 0, null] },
  ]);
  return {
    type: 'line',
    data,
    step: isState ? 'end' : false,
    connectNulls: false,
    showAllSymbol: true,
    symbolSize: 6,
    color: colors.series,
    lineStyle: { width: 1.75 },
    // A fill would muddy the bands.
    areaStyle: { opacity: hasBands ? 0 : 0.07, origin: 'start' },
    emphasis: { disabled: true },
    markArea: {
      silent: true,
      // The border keeps minutes visible among weeks.
      itemStyle: { color: colors.limit, borderColor: colors.limit, borderWidth: 1.5, opacity: 0.25 },
      data: alarms.map(({ from, to }) => [{ xAxis: from }, { xAxis: to }]),
    },
  };
}

function pointTooltipOf({ formatValue, isState }: TimeSeries, look: ChartLook): TooltipComponentOption {
  return {
    ...tooltipOf(look),
    trigger: 'axis',
    formatter: (hovered) => {
      const [time, value, min, max] = ([hovered].flat()[0]?.value ?? []) as (number | null)[];
      if (typeof time !== 'number' || typeof value !== 'number') return '';
      const hasRange = typeof min === 'number' && typeof max === 'number' && min < max;
      const range = hasRange ? [`${formatValue(min)} – ${formatValue(max)}`] : [];
      const main = hasRange && isState ? [] : [formatValue(value)];
      return tooltipText(...main, ...range, look.formatTime(time, 'full'));
    },
  };
}

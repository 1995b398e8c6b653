import type { LineSeriesOption } from 'echarts/charts';
import type { GridComponentOption, TooltipComponentOption } from 'echarts/components';
import type { ComposeOption } from 'echarts/core';
import type { ChartColors } from './chart-colors.ts';
import { axisLabelOf, type ChartLook, GRID, tooltipOf, tooltipText } from './chart-look.ts';
import { type Limit, limitsOf } from './limits.ts';
import { type Point, splitAtGaps } from './points.ts';

export type TimeChartOption = ComposeOption<LineSeriesOption | GridComponentOption | TooltipComponentOption>;

export interface TimeSeries {
  /** Oldest first. */
  points: readonly Point[];
  from: number;
  to: number;
  /** A longer silence is drawn as a gap. */
  gapMs: number;
  limits: readonly Limit[];
  /** A state: 0 or 1, drawn in steps. */
  isState: boolean;
  formatValue: (value: number) => string;
}

/** Below this span, ticks fall between whole minutes. */
const SHORT_SPAN_MS = 10 * 60_000;

export function timeChartOption(series: TimeSeries, look: ChartLook): TimeChartOption {
  const { colors, formatTime } = look;
  const precision = series.to - series.from < SHORT_SPAN_MS ? 'second' : 'minute';
  const axisLabel = axisLabelOf(look);
  return {
    grid: GRID,
    xAxis: {
      type: 'time',
      min: series.from,
      max: series.to,
      axisLine: { onZero: false, lineStyle: { color: colors.axis } },
      axisTick: { show: false },
      axisLabel: { ...axisLabel, formatter: (time) => formatTime(time, precision) },
    },
    yAxis: {
      type: 'value',
      ...(series.isState ? { min: 0, max: 1, interval: 1 } : { scale: true, splitNumber: 4 }),
      splitLine: { lineStyle: { color: colors.grid } },
      axisLabel: { ...axisLabel, formatter: series.formatValue },
    },
    tooltip: pointTooltipOf(series, look),
    series: [lineOf(series, colors), limitsOf(series.limits, series.from, colors)],
  };
}

function lineOf({ points, gapMs, isState, limits }: TimeSeries, colors: ChartColors): LineSeriesOption {
  const data = splitAtGaps(points, gapMs).flatMap((run) => [
    // A point without neighbours has no line to show it.
    ...run.map(({ time, value }) => ({ value: [time, value], symbol: run.length === 1 ? 'circle' : 'none' })),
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
    // A fill would muddy the limits' bands.
    areaStyle: { opacity: limits.length > 0 ? 0 : 0.07, origin: 'start' },
    emphasis: { disabled: true },
  };
}

function pointTooltipOf({ formatValue }: TimeSeries, look: ChartLook): TooltipComponentOption {
  return {
    ...tooltipOf(look),
    trigger: 'axis',
    formatter: (hovered) => {
      const [time, value] = ([hovered].flat()[0]?.value ?? []) as [number?, (number | null)?];
      if (time === undefined || typeof value !== 'number') return '';
      return tooltipText(formatValue(value), look.formatTime(time, 'second'));
    },
  };
}

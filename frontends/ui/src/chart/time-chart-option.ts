import type { LineSeriesOption } from 'echarts/charts';
import type { GridComponentOption, TooltipComponentOption } from 'echarts/components';
import type { ComposeOption } from 'echarts/core';
import type { ChartColors } from './chart-colors.ts';
import { type Point, splitAtGaps } from './points.ts';

export type TimeChartOption = ComposeOption<LineSeriesOption | GridComponentOption | TooltipComponentOption>;

export interface TimeSeries {
  /** Oldest first. */
  points: readonly Point[];
  from: number;
  to: number;
  /** A longer silence is drawn as a gap. */
  gapMs: number;
  limits: readonly { value: number; label: string }[];
  /** A state: 0 or 1, drawn in steps. */
  isState: boolean;
  formatValue: (value: number) => string;
}

export interface ChartLook {
  colors: ChartColors;
  fontFamily: string;
  formatTime: (time: number, precision: 'minute' | 'second') => string;
}

/** Below this span, ticks fall between whole minutes. */
const SHORT_SPAN_MS = 10 * 60_000;

export function timeChartOption(series: TimeSeries, look: ChartLook): TimeChartOption {
  const { colors, fontFamily, formatTime } = look;
  const precision = series.to - series.from < SHORT_SPAN_MS ? 'second' : 'minute';
  const axisLabel = { color: colors.label, fontSize: 11, hideOverlap: true, margin: 12 };
  return {
    animation: false,
    textStyle: { fontFamily },
    grid: { left: 4, right: 12, top: 20, bottom: 4 },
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
    tooltip: tooltipOf(series, look),
    series: [lineOf(series, colors), limitsOf(series, colors)],
  };
}

function lineOf({ points, gapMs, isState }: TimeSeries, colors: ChartColors): LineSeriesOption {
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
    areaStyle: { opacity: 0.07, origin: 'start' },
    emphasis: { disabled: true },
  };
}

/** Mark lines do not stretch the axis, so each limit is also an invisible point. */
function limitsOf({ limits, from }: TimeSeries, colors: ChartColors): LineSeriesOption {
  return {
    type: 'line',
    data: limits.map(({ value }) => [from, value]),
    symbol: 'none',
    lineStyle: { opacity: 0 },
    tooltip: { show: false },
    markLine: {
      silent: true,
      symbol: 'none',
      precision: 10,
      lineStyle: { color: colors.limit, type: [5, 4], width: 1 },
      data: limits.map(({ value, label }) => ({
        yAxis: value,
        label: { position: 'insideStartTop', color: colors.limit, fontSize: 11, formatter: () => label },
      })),
    },
  };
}

function tooltipOf(
  { formatValue }: TimeSeries,
  { colors, fontFamily, formatTime }: ChartLook,
): TooltipComponentOption {
  return {
    trigger: 'axis',
    // The HTML tooltip needs inline styles, which the content security policy forbids.
    renderMode: 'richText',
    confine: true,
    backgroundColor: colors.tooltip,
    borderColor: colors.axis,
    textStyle: { color: colors.text, fontFamily, fontSize: 12, lineHeight: 18 },
    axisPointer: { lineStyle: { color: colors.label } },
    formatter: (hovered) => {
      const [time, value] = ([hovered].flat()[0]?.value ?? []) as [number?, (number | null)?];
      if (time === undefined || typeof value !== 'number') return '';
      return `${formatValue(value)}\n${formatTime(time, 'second')}`;
    },
  };
}

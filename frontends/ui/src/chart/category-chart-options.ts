import type { BarSeriesOption, LineSeriesOption, PieSeriesOption } from 'echarts/charts';
import type { GridComponentOption, TooltipComponentOption } from 'echarts/components';
import type { ComposeOption } from 'echarts/core';
import { PALETTE_TOKENS } from './chart-colors.ts';
import { axisLabelOf, type ChartLook, GRID, tooltipOf, tooltipText } from './chart-look.ts';
import { type Limit, limitsOf } from './limits.ts';

type CategoryChartOption = ComposeOption<
  BarSeriesOption | PieSeriesOption | LineSeriesOption | GridComponentOption | TooltipComponentOption
>;

export interface BarSeries {
  /** A `null` keeps its place and has no bar: nothing is known, which is not zero. */
  bars: readonly { label: string; value: number | null }[];
  limits?: readonly Limit[];
  formatValue: (value: number) => string;
}

export interface Slice {
  label: string;
  value: number;
}

export interface PieSeries {
  slices: readonly Slice[];
  formatValue: (value: number) => string;
}

export function barChartOption(
  { bars, limits = [], formatValue }: BarSeries,
  look: ChartLook,
): CategoryChartOption {
  const { colors } = look;
  return {
    grid: GRID,
    xAxis: {
      type: 'category',
      data: bars.map(({ label }) => label),
      axisLine: { lineStyle: { color: colors.axis } },
      axisTick: { show: false },
      axisLabel: axisLabelOf(look),
    },
    yAxis: {
      type: 'value',
      splitNumber: 4,
      splitLine: { lineStyle: { color: colors.grid } },
      axisLabel: { ...axisLabelOf(look), formatter: formatValue },
    },
    tooltip: itemTooltipOf(bars, formatValue, look),
    series: [
      {
        type: 'bar',
        data: bars.map(({ value }) => value),
        color: colors.series,
        barMaxWidth: 36,
        // A zero leaves a sliver, to tell it from a gap.
        barMinHeight: 2,
        itemStyle: { borderRadius: [3, 3, 0, 0] },
      },
      limitsOf(limits, 0, colors),
    ],
  };
}

export function pieChartOption({ slices, formatValue }: PieSeries, look: ChartLook): CategoryChartOption {
  return {
    color: look.colors.palette,
    tooltip: itemTooltipOf(slices, formatValue, look),
    series: [
      {
        type: 'pie',
        data: slices.map(({ value }) => value),
        radius: ['58%', '90%'],
        padAngle: 1.5,
        label: { show: false },
        itemStyle: { borderRadius: 3 },
        emphasis: { scaleSize: 4 },
      },
    ],
  };
}

/** Largest first, with the smallest joined into one where there are more than colours to tell them apart. */
export function fitToPalette(slices: readonly Slice[], restLabel: string): Slice[] {
  const sorted = slices.toSorted((a, b) => b.value - a.value);
  if (sorted.length <= PALETTE_TOKENS.length) return sorted;
  const rest = sorted.splice(PALETTE_TOKENS.length - 1);
  return [...sorted, { label: restLabel, value: rest.reduce((sum, { value }) => sum + value, 0) }];
}

function itemTooltipOf(
  items: BarSeries['bars'],
  formatValue: (value: number) => string,
  look: ChartLook,
): TooltipComponentOption {
  return {
    ...tooltipOf(look),
    trigger: 'item',
    formatter: (hovered) => {
      const item = items[[hovered].flat()[0]?.dataIndex ?? -1];
      return typeof item?.value === 'number' ? tooltipText(formatValue(item.value), item.label) : '';
    },
  };
}

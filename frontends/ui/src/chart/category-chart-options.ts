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
  /** The share of which nothing is known. It is drawn hollow, and comes last. */
  isGap?: boolean;
}

export interface PieSeries {
  slices: readonly Slice[];
  /** For slices whose order means something, such as bands. Otherwise the largest comes first. */
  keepsOrder?: boolean;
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
      barsOf(
        bars.map(({ value }) => value),
        colors.series,
      ),
      limitsOf(limits, 0, colors),
    ],
  };
}

export function barsOf(values: readonly (number | null)[], color: string): BarSeriesOption {
  return {
    type: 'bar',
    data: [...values],
    color,
    barMaxWidth: 36,
    // A zero leaves a sliver, to tell it from a gap.
    barMinHeight: 2,
    itemStyle: { borderRadius: [3, 3, 0, 0] },
  };
}

export function pieChartOption({ slices, formatValue }: PieSeries, look: ChartLook): CategoryChartOption {
  const { palette, label } = look.colors;
  const hollow = { color: 'transparent', borderColor: label, borderWidth: 1, borderType: 'dashed' } as const;
  return {
    tooltip: itemTooltipOf(slices, formatValue, look),
    series: [
      {
        type: 'pie',
        data: slices.map(({ value, isGap }, index) => ({
          // ECharts would draw the outline of a zero.
          value: value || Number.NaN,
          itemStyle: isGap ? hollow : { color: palette[index] },
        })),
        radius: ['58%', '90%'],
        padAngle: 1.5,
        label: { show: false },
        itemStyle: { borderRadius: 3 },
        emphasis: { scaleSize: 4 },
      },
    ],
  };
}

/** Joins the smallest slices into one where there are more than colours to tell them apart. A gap needs no colour. */
export function fitToPalette(slices: readonly Slice[], restLabel: string, keepsOrder = false): Slice[] {
  const known = slices.filter(({ isGap }) => !isGap);
  const largest = known.toSorted((a, b) => b.value - a.value);
  const rest = largest.length > PALETTE_TOKENS.length ? largest.splice(PALETTE_TOKENS.length - 1) : [];
  const joined = { label: restLabel, value: rest.reduce((sum, { value }) => sum + value, 0) };
  return [
    ...(keepsOrder ? known.filter((slice) => largest.includes(slice)) : largest),
    ...(rest.length > 0 ? [joined] : []),
    ...slices.filter(({ isGap }) => isGap),
  ];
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

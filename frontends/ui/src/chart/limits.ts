import type { LineSeriesOption } from 'echarts/charts';
import type { ChartColors } from './chart-colors.ts';

export interface Limit {
  value: number;
  label: string;
  /** Where the trouble is. That side is shaded; without one there is only the line. */
  side?: 'above' | 'below';
}

/**
 * A dashed line and a band for each limit. Marks do not stretch the axis, so each limit is also an invisible
 * point at `x`, any place on the other axis.
 */
export function limitsOf(limits: readonly Limit[], x: number, colors: ChartColors): LineSeriesOption {
  return {
    type: 'line',
    data: limits.map(({ value }) => [x, value]),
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
    markArea: {
      silent: true,
      itemStyle: { color: colors.limit, opacity: 0.06 },
      data: limits
        .filter(({ side }) => side)
        .map(({ value, side }) =>
          side === 'above'
            ? [{ yAxis: value }, { yAxis: Infinity }]
            : [{ yAxis: -Infinity }, { yAxis: value }],
        ),
    },
  };
}

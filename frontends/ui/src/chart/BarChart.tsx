import type { ReactNode } from 'react';
import { barChartOption, type BarSeries } from './category-chart-options.ts';
import { ChartCanvas, type ChartProps } from './ChartCanvas.tsx';

/** Amounts to compare, such as energy by day. */
export function BarChart(props: ChartProps<BarSeries>): ReactNode {
  return <ChartCanvas {...props} optionOf={barChartOption} />;
}

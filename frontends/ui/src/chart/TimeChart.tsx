import type { ReactNode } from 'react';
import { ChartCanvas, type ChartProps } from './ChartCanvas.tsx';
import { timeChartOption, type TimeSeries } from './time-chart-option.ts';

/** One series over time, as a line. */
export function TimeChart(props: ChartProps<TimeSeries>): ReactNode {
  return <ChartCanvas {...props} optionOf={timeChartOption} />;
}

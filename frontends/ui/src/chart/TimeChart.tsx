import type { ReactNode } from 'react';
import { ChartCanvas, type ChartProps } from './ChartCanvas.tsx';
import type { TimeSpan } from './points.ts';
import { timeChartOption, type TimeSeries } from './time-chart-option.ts';

interface TimeChartProps extends ChartProps<TimeSeries> {
  /** Called with the span that was dragged across. The owner fetches it, and offers buttons that do the same. */
  onZoom?: (span: TimeSpan) => void;
}

/** One series over time, as a line. */
export function TimeChart(props: TimeChartProps): ReactNode {
  return <ChartCanvas {...props} optionOf={timeChartOption} />;
}

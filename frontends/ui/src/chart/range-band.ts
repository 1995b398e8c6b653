import type { LineSeriesOption } from 'echarts/charts';
import type { ChartColors } from './chart-colors.ts';
import type { Point } from './points.ts';

/**
 * Shades from each point's lowest reading to its highest, so that a mean hides no peak. ECharts fills between
 * stacked lines: the first is the band's floor and the second its height. Their edges show a peak one pixel wide.
 */
export function bandOf(runs: Point[][], isStepped: boolean, colors: ChartColors): LineSeriesOption[] {
  const shown = runs.some((run) => run.some(({ range }) => range)) ? runs : [];

  function edgeOf(valueOf: (min: number, max: number) => number): LineSeriesOption {
    return {
      type: 'line',
      data: shown.flatMap((run) => [
        ...run.map(({ time, value, range: [min, max] = [value, value] }) => ({
          value: [time, valueOf(min, max)],
          symbol: run.length === 1 ? 'circle' : 'none',
        })),
        { value: [run.at(-1)?.time ?? 0, null] },
      ]),
      stack: 'range',
      stackStrategy: 'all',
      step: isStepped ? 'end' : false,
      showAllSymbol: true,
      symbolSize: 3,
      color: colors.series,
      lineStyle: { width: 1, opacity: 0.4 },
      tooltip: { show: false },
      silent: true,
      z: 1,
    };
  }

  return [edgeOf((min) => min), { ...edgeOf((min, max) => max - min), areaStyle: { opacity: 0.18 } }];
}

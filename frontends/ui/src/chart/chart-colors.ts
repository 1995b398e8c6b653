/** For the parts of one chart, in order. None is an alarm's hue. */
export const PALETTE_TOKENS = [
  '--chart-series',
  '--chart-series-2',
  '--chart-series-3',
  '--chart-series-4',
  '--chart-series-5',
  '--chart-series-6',
] as const;

export const MAX_CHART_SERIES = PALETTE_TOKENS.length;

export interface ChartColors extends Record<
  'series' | 'limit' | 'text' | 'label' | 'axis' | 'grid' | 'tooltip',
  string
> {
  palette: string[];
}

/** A canvas cannot use tokens, so the browser resolves each for the current theme. */
export function readChartColors(): ChartColors {
  const probe = document.body.appendChild(document.createElement('span'));
  const resolve = (token: string): string => {
    probe.style.color = `var(${token})`;
    return getComputedStyle(probe).color;
  };
  const colors = {
    series: resolve('--chart-series'),
    palette: PALETTE_TOKENS.map(resolve),
    limit: resolve('--danger-text'),
    text: resolve('--text-primary'),
    label: resolve('--text-muted'),
    axis: resolve('--border-medium'),
    grid: resolve('--border-weak'),
    tooltip: resolve('--surface-raised'),
  };
  probe.remove();
  return colors;
}

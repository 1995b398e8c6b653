export type ChartColors = Record<'series' | 'limit' | 'text' | 'label' | 'axis' | 'grid' | 'tooltip', string>;

/** A canvas cannot use tokens, so the browser resolves each for the current theme. */
export function readChartColors(): ChartColors {
  const probe = document.body.appendChild(document.createElement('span'));
  const resolve = (token: string): string => {
    probe.style.color = `var(${token})`;
    return getComputedStyle(probe).color;
  };
  const colors = {
    series: resolve('--chart-series'),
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

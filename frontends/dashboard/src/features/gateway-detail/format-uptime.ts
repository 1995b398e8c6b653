import type { IntlShape } from 'react-intl';

/** Days, hours, minutes and seconds, zeros included, so that the text keeps its shape as it counts. */
export function formatUptime(intl: IntlShape, durationMs: number): string {
  const seconds = Math.max(0, Math.floor(durationMs / 1000));
  const parts = {
    day: Math.floor(seconds / 86_400),
    hour: Math.floor(seconds / 3600) % 24,
    minute: Math.floor(seconds / 60) % 60,
    second: seconds % 60,
  };
  return Object.entries(parts)
    .map(([unit, count]) => intl.formatNumber(count, { style: 'unit', unit }).replace(' ', '\u00a0'))
    .join(' ');
}

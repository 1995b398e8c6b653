import type { TooltipComponentOption } from 'echarts/components';
import type { ChartColors } from './chart-colors.ts';

export const TIME_FORMATS = {
  second: { timeStyle: 'medium' },
  minute: { timeStyle: 'short' },
  dayAndMinute: { month: 'short', day: 'numeric', hour: 'numeric', minute: 'numeric' },
  day: { month: 'short', day: 'numeric' },
  month: { year: 'numeric', month: 'short' },
  clock: { timeStyle: 'short', hourCycle: 'h23' },
  dateAndClock: { dateStyle: 'medium', timeStyle: 'short', hourCycle: 'h23' },
  full: { dateStyle: 'medium', timeStyle: 'medium' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type TimeFormat = keyof typeof TIME_FORMATS;

export interface ChartLook {
  colors: ChartColors;
  fontFamily: string;
  /** In the user's zone, unless one is given. */
  formatTime: (time: number, format: TimeFormat, timeZone?: string) => string;
}

export const GRID = { left: 4, right: 12, top: 20, bottom: 4 };

interface AxisLabel {
  color: string;
  fontSize: number;
  hideOverlap: boolean;
  margin: number;
}

export function axisLabelOf({ colors }: ChartLook): AxisLabel {
  return { color: colors.label, fontSize: 11, hideOverlap: true, margin: 12 };
}

export function tooltipOf({ colors, fontFamily }: ChartLook): TooltipComponentOption {
  return {
    // The HTML tooltip needs inline styles, which the content security policy forbids.
    renderMode: 'richText',
    confine: true,
    backgroundColor: colors.tooltip,
    borderColor: colors.axis,
    textStyle: { color: colors.text, fontFamily, fontSize: 12, lineHeight: 18 },
    axisPointer: { lineStyle: { color: colors.label } },
  };
}

/** ECharts reads `{a|b}` as markup. An invisible joiner keeps such a name as it was written. */
export function tooltipText(...lines: string[]): string {
  return lines.join('\n').replaceAll('{', '{\u2060');
}

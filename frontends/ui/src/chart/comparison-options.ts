import type { TooltipComponentOption } from 'echarts/components';
import type { EChartsCoreOption } from 'echarts/core';
import { barChartOption, barsOf } from './category-chart-options.ts';
import { type ChartLook, tooltipOf, tooltipText } from './chart-look.ts';
import { type Limit, limitsOf } from './limits.ts';
import { type Point, splitAtGaps, type TimeSpan } from './points.ts';
import { bandOf } from './range-band.ts';
import { lineOf, timeChartOption } from './time-chart-option.ts';
import { zonedTicksOf } from './zoned-ticks.ts';

interface Scale {
  /** The axis has no finer ticks, so that none of them is rounded to its neighbour's label. */
  resolution?: number;
  formatValue: (value: number) => string;
}

export interface NamedLines extends TimeSpan, Scale {
  /** One for each colour at most, with their points oldest first. */
  lines: readonly { name: string; points: readonly Point[] }[];
  /** A longer silence is drawn as a gap. */
  gapMs: number;
  limits: readonly Limit[];
  /** Times are told in this zone, whatever the user's is. */
  timeZone: string;
}

export interface NamedBars extends Scale {
  labels: readonly string[];
  /** One for each colour at most, with a value for each label. A `null` has no bar. */
  groups: readonly { name: string; values: readonly (number | null)[] }[];
}

export function namedLinesOption(series: NamedLines, look: ChartLook): EChartsCoreOption {
  const { lines, gapMs, limits, timeZone, resolution, from } = series;
  const { colors, formatTime } = look;
  const { grid, xAxis, yAxis } = timeChartOption({ ...series, points: [], isState: false }, look);
  const ticks = zonedTicksOf(series, timeZone);
  const [timeAxis] = [xAxis].flat();

  const drawn = lines.flatMap(({ points }, index) => {
    const own = { ...colors, series: colors.palette[index] ?? colors.series };
    const runs = splitAtGaps(points, gapMs);
    return [
      { ...lineOf(runs, { points, limits, isState: false }, own), areaStyle: undefined },
      ...bandOf(runs, false, own).map((edge) => ({ ...edge, stack: `range-${index}` })),
    ];
  });

  return {
    grid,
    xAxis: {
      ...timeAxis,
      axisLabel: {
        ...timeAxis?.axisLabel,
        customValues: ticks.times,
        formatter: (time: number) => formatTime(time, ticks.format, timeZone),
      },
    },
    yAxis: { ...[yAxis].flat()[0], minInterval: resolution },
    tooltip: linesTooltipOf(series, look),
    series: [...drawn, limitsOf(limits, from, colors)],
  };
}

function linesTooltipOf(
  { lines, timeZone, formatValue }: NamedLines,
  look: ChartLook,
): TooltipComponentOption {
  function textOf({ value, range: [min, max] = [value, value] }: Point): string {
    return formatValue(value) + (min < max ? ` (${formatValue(min)} – ${formatValue(max)})` : '');
  }

  return {
    ...tooltipOf(look),
    trigger: 'axis',
    formatter: (hovered) => {
      const [time] = ([hovered].flat()[0]?.value ?? []) as (number | null)[];
      if (typeof time !== 'number') return '';
      const values = lines.flatMap(({ name, points }) => {
        const point = points.find((each) => each.time === time);
        if (!point) return [];
        return lines.length > 1 ? `${name}: ${textOf(point)}` : textOf(point);
      });
      return tooltipText(...values, look.formatTime(time, 'dateAndClock', timeZone));
    },
  };
}

export function namedBarsOption(series: NamedBars, look: ChartLook): EChartsCoreOption {
  const { labels, groups, resolution, formatValue } = series;
  const { colors } = look;
  const bars = labels.map((label) => ({ label, value: null }));
  const { grid, xAxis, yAxis } = barChartOption({ bars, formatValue }, look);
  return {
    grid,
    xAxis,
    yAxis: { ...[yAxis].flat()[0], minInterval: resolution },
    tooltip: barsTooltipOf(series, look),
    series: groups.map(({ values }, index) => barsOf(values, colors.palette[index] ?? colors.series)),
  };
}

function barsTooltipOf({ labels, groups, formatValue }: NamedBars, look: ChartLook): TooltipComponentOption {
  return {
    ...tooltipOf(look),
    trigger: 'axis',
    formatter: (hovered) => {
      const index = [hovered].flat()[0]?.dataIndex ?? -1;
      const values = groups.flatMap((group) => {
        const value = group.values[index];
        if (typeof value !== 'number') return [];
        return groups.length > 1 ? `${group.name}: ${formatValue(value)}` : formatValue(value);
      });
      return tooltipText(...values, labels[index] ?? '');
    },
  };
}

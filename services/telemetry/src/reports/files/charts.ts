import type {
  BarBlock,
  CellFormat,
  CellFormatter,
  LineBlock,
  PieBlock,
  ReportDocument,
} from '@valvur/contracts';
import { type Content, PDF_COLOURS } from '@valvur/kit/pdf';
import { scaleLinear } from 'd3-scale';
import { arc, area, line, pie } from 'd3-shape';
import { bucketsOf } from '../figures/calendar.ts';

// No name that a user gave goes into the SVG: legends are set as text beside it.

const SIZE = { width: 507, height: 170 };
const PLOT = { left: 56, right: 503, top: 6, bottom: 152 };
const PIE_RADIUS = 60;
const MAX_LABELS = 6;

/** None is the alarm's hue, which marks limits. */
const SERIES_COLOURS = [
  '#2f54d4',
  '#0f8b8d',
  '#8250df',
  '#a06a00',
  '#57606a',
  '#5aa9e6',
  '#3d7a2a',
  '#b4589a',
];
const GAP_COLOUR = '#e3e7ec';
const CALENDAR = { type: 'calendar' } as const;

type Scale = (value: number) => number;
type Point = LineBlock['series'][number]['points'][number];

export function chartOf(
  block: LineBlock | BarBlock | PieBlock,
  document: ReportDocument,
  format: CellFormatter,
): Content[] {
  if (block.type === 'pie') return [pieOf(block, format)];
  const shapes = block.type === 'line' ? linesOf(block, document, format) : barsOf(block, format);
  const entries = block.series.map(({ name }, index) => legendEntry(name, colourOf(index)));
  const legend = [0, 1, 2].map((column) => entries.filter((_, index) => index % 3 === column));
  const chart = { svg: svgOf(SIZE.width, SIZE.height, shapes), width: SIZE.width };
  return block.series.length > 1
    ? [chart, { columns: legend.map((stack) => ({ stack })), margin: [PLOT.left, 2, 0, 4] }]
    : [chart];
}

function linesOf(block: LineBlock, document: ReportDocument, format: CellFormatter): string[] {
  const period = { from: Date.parse(document.from), to: Date.parse(document.to) };
  const x = scaleLinear([period.from, period.to], [PLOT.left, PLOT.right]);
  const values = block.series.flatMap(({ points }) => points.flatMap(({ min, max }) => [min, max]));
  const { y, grid } = valueAxis([...values, ...block.limits], block.format, format);

  const isHeard = ({ mean }: Point): boolean => mean !== null;
  const xOf = ({ at }: Point): number => x(at);
  const band = area<Point>(
    xOf,
    ({ min }) => y(min ?? 0),
    ({ max }) => y(max ?? 0),
  ).defined(isHeard);
  const mean = line<Point>(xOf, (point) => y(point.mean ?? 0)).defined(isHeard);
  const isOneDay = bucketsOf(period, 'day', document.timeZone).length === 1;
  const marks = bucketsOf(period, isOneDay ? 'hour' : 'day', document.timeZone);
  return [
    ...grid,
    ...timeAxis(
      marks.map(({ from, label }) => ({
        x: x(from),
        label: isOneDay ? label.slice(11, 16) : format(label, CALENDAR),
      })),
    ),
    ...block.series.flatMap(({ points }, index) => [
      `<path d="${band(points) ?? ''}" fill="${colourOf(index)}" fill-opacity="0.25"/>`,
      `<path d="${mean(points) ?? ''}" fill="none" stroke="${colourOf(index)}" stroke-width="0.9" stroke-linecap="round" stroke-linejoin="round"/>`,
    ]),
    ...block.limits.map((limit) => ruleAt(y(limit), `stroke="${PDF_COLOURS.alarm}" stroke-dasharray="4 3"`)),
  ];
}

function barsOf({ labels, series, format: cellFormat }: BarBlock, format: CellFormatter): string[] {
  const { y, grid } = valueAxis([0, ...series.flatMap(({ values }) => values)], cellFormat, format);
  const slot = (PLOT.right - PLOT.left) / labels.length;
  const width = (0.8 * slot) / series.length;
  const bars = series.map(({ values }, index) => {
    const outlines = values.map((value, place) => {
      const left = PLOT.left + (place + 0.1) * slot + index * width;
      return value === null ? '' : `M${left} ${y(0)}V${y(value)}h${width}V${y(0)}Z`;
    });
    return `<path d="${outlines.join('')}" fill="${colourOf(index)}"/>`;
  });
  return [
    ...grid,
    ...timeAxis(
      labels.map((label, place) => ({ x: PLOT.left + (place + 0.5) * slot, label: format(label, CALENDAR) })),
    ),
    ...bars,
  ];
}

function pieOf({ slices, format: cellFormat }: PieBlock, format: CellFormatter): Content {
  const colours = slices.map(({ isGap }, index) => (isGap ? GAP_COLOUR : colourOf(index)));
  const wedges = pie()
    .sort(null)(slices.map(({ value }) => value))
    .map((angles, index) => {
      const outline = arc()({ ...angles, innerRadius: 0, outerRadius: PIE_RADIUS });
      return `<path d="${outline ?? ''}" transform="translate(${PIE_RADIUS} ${PIE_RADIUS})" fill="${colours[index]}" stroke="#fff" stroke-width="0.5"/>`;
    });
  const legend = slices.map(({ name, value }, index) =>
    legendEntry(`${name}: ${format(value, cellFormat)}`, colours[index]),
  );
  const size = 2 * PIE_RADIUS;
  return {
    columns: [{ svg: svgOf(size, size, wedges), width: size }, { stack: legend }],
    columnGap: 24,
    margin: [0, 4, 0, 4],
  };
}

function valueAxis(
  values: (number | null)[],
  cellFormat: CellFormat,
  format: CellFormatter,
): { y: Scale; grid: string[] } {
  const known = values.filter((value) => value !== null);
  const [first = 0] = known;
  const low = known.reduce((least, value) => Math.min(least, value), first);
  const high = known.reduce((most, value) => Math.max(most, value), first);
  const y = scaleLinear([low, high > low ? high : low + 1], [PLOT.bottom, PLOT.top]).nice(5);
  const isWhole = cellFormat.type === 'number' && cellFormat.decimals === 0;
  const grid = y
    .ticks(5)
    .filter((tick) => !isWhole || Number.isInteger(tick))
    .flatMap((tick) => [
      ruleAt(y(tick), `stroke="${PDF_COLOURS.rule}"`),
      textAt(PLOT.left - 5, y(tick) + 2.5, 'end', format(tick, cellFormat)),
    ]);
  return { y, grid };
}

function timeAxis(marks: { x: number; label: string }[]): string[] {
  const every = Math.ceil(marks.length / MAX_LABELS);
  return marks
    .filter(({ x }, index) => index % every === 0 && x < PLOT.right - 24)
    .flatMap(({ x, label }) => [
      `<path d="M${x} ${PLOT.bottom}v3" stroke="${PDF_COLOURS.quiet}" stroke-width="0.5"/>`,
      textAt(x, PLOT.bottom + 12, 'middle', label),
    ]);
}

function ruleAt(y: number, look: string): string {
  return `<path d="M${PLOT.left} ${y}H${PLOT.right}" stroke-width="0.5" ${look}/>`;
}

function textAt(x: number, y: number, anchor: string, text: string): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}" font-size="7" fill="${PDF_COLOURS.quiet}">${text}</text>`;
}

function legendEntry(name: string, color: string | undefined): Content {
  return {
    columns: [{ canvas: [{ type: 'rect', x: 0, y: 1, w: 7, h: 7, color }], width: 7 }, name],
    columnGap: 4,
    margin: [0, 0, 0, 2],
  };
}

function colourOf(index: number): string {
  return SERIES_COLOURS[index % SERIES_COLOURS.length] ?? PDF_COLOURS.brand;
}

function svgOf(width: number, height: number, shapes: string[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${shapes.join('')}</svg>`;
}

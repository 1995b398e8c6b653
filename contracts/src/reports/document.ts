import { z } from 'zod';
import { Instant, Language } from '../common/values.ts';

export const CellFormat = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text') }),
  z.object({ type: z.literal('number'), decimals: z.int(), unit: z.string() }),
  z.object({ type: z.literal('percent') }).describe('From 0 to 100'),
  z.object({ type: z.literal('duration') }).describe('In seconds'),
  z.object({ type: z.literal('time') }).describe('In Unix milliseconds'),
  z
    .object({ type: z.literal('calendar') })
    .describe("A month, day or hour on the report's clock: `2026-10`, `2026-10-25` or `2026-10-25 03:00`"),
  z.object({ type: z.literal('money'), currency: z.string() }).describe('In whole units'),
]);
export type CellFormat = z.infer<typeof CellFormat>;

export const ReportCell = z.union([z.string(), z.number(), z.null()]).describe('Null is unknown, never zero');
export type ReportCell = z.infer<typeof ReportCell>;

export const ReportColumn = z.object({ id: z.string(), heading: z.string(), format: CellFormat });
export type ReportColumn = z.infer<typeof ReportColumn>;

const titled = { id: z.string().describe('Stable; the same in each section'), title: z.string() };

export const FiguresBlock = z.object({
  type: z.literal('figures'),
  ...titled,
  figures: z.array(ReportColumn.extend({ value: ReportCell })),
});
export type FiguresBlock = z.infer<typeof FiguresBlock>;

export const TableBlock = z.object({
  type: z.literal('table'),
  ...titled,
  columns: z.array(ReportColumn),
  rows: z.array(z.array(ReportCell)),
  whenEmpty: z.string(),
  behindChart: z
    .boolean()
    .describe("Only a chart's numbers: the PDF leaves it out, and a page folds it away"),
});
export type TableBlock = z.infer<typeof TableBlock>;

export const LineBlock = z.object({
  type: z.literal('line'),
  ...titled,
  format: CellFormat,
  limits: z.array(z.number()),
  series: z.array(
    z.object({
      name: z.string(),
      points: z
        .array(
          z.object({
            at: z.number(),
            mean: z.number().nullable(),
            min: z.number().nullable(),
            max: z.number().nullable(),
          }),
        )
        .describe('Evenly spaced, in Unix milliseconds. Nulls are a gap'),
    }),
  ),
});
export type LineBlock = z.infer<typeof LineBlock>;

export const BarBlock = z.object({
  type: z.literal('bar'),
  ...titled,
  format: CellFormat,
  labels: z.array(z.string()).describe('In the format `calendar`'),
  series: z.array(z.object({ name: z.string(), values: z.array(z.number().nullable()) })),
});
export type BarBlock = z.infer<typeof BarBlock>;

export const PieBlock = z.object({
  type: z.literal('pie'),
  ...titled,
  format: CellFormat,
  slices: z.array(z.object({ name: z.string(), value: z.number(), isGap: z.boolean() })),
});
export type PieBlock = z.infer<typeof PieBlock>;

export const ReportBlock = z.discriminatedUnion('type', [
  FiguresBlock,
  TableBlock,
  LineBlock,
  BarBlock,
  PieBlock,
]);
export type ReportBlock = z.infer<typeof ReportBlock>;

export const ReportSection = z.object({
  heading: z.string().describe('A sensor, or empty'),
  blocks: z.array(ReportBlock),
});
export type ReportSection = z.infer<typeof ReportSection>;

/** A report as it was worked out, in one language. The page, the PDF and the spreadsheets all show this. */
export const ReportDocument = z
  .object({
    title: z.string(),
    subtitle: z.string().describe('Its type and company'),
    language: Language,
    timeZone: z.string(),
    from: Instant,
    to: Instant.describe('Exclusive'),
    madeAt: Instant,
    sections: z.array(ReportSection),
    notes: z.array(z.string()).describe('How its figures are worked out'),
  })
  .meta({ id: 'ReportDocument' });
export type ReportDocument = z.infer<typeof ReportDocument>;

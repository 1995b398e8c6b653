import type { ReportDocument, ReportFormat } from '@valvur/contracts';

const LONGEST_TITLE = 80;

/** The title, less what a file system refuses, and the first and last day in the report's zone. */
export function fileNameOf(
  { title, from, to, timeZone }: Pick<ReportDocument, 'title' | 'from' | 'to' | 'timeZone'>,
  format: ReportFormat,
): string {
  // Swedish dates are written as ISO 8601's.
  const days = new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeZone });
  const ends = new Set([days.format(Date.parse(from)), days.format(Date.parse(to) - 1)]);
  const words = title.normalize().match(/[\p{L}\p{N}]+/gu) ?? [];
  const name = Array.from(words.join('-')).slice(0, LONGEST_TITLE).join('');
  return `${[name, ...ends].filter(Boolean).join('_')}.${format}`;
}

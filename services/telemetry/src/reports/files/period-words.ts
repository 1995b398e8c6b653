import type { ReportDocument } from '@valvur/contracts';

type Dated = Pick<ReportDocument, 'from' | 'to' | 'language' | 'timeZone'>;

/** Such as "1–31 October 2026". */
export function daysOf({ from, to, language, timeZone }: Dated): string {
  const days = new Intl.DateTimeFormat(language === 'tr' ? 'tr-TR' : 'en-GB', {
    dateStyle: 'long',
    timeZone,
  });
  return days.formatRange(Date.parse(from), Date.parse(to) - 1).replaceAll(/\s/g, ' ');
}

/** Such as `2026-10-01`, which Swedish happens to write. */
export function firstDayOf({ from, timeZone }: Dated): string {
  return new Date(from).toLocaleDateString('sv-SE', { timeZone });
}

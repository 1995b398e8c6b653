import type { Language } from '../common/values.ts';
import type { CellFormat, ReportCell } from './document.ts';

const LOCALES = { tr: 'tr-TR', en: 'en-GB' };
/** In English the month is named: readers differ on whether 03/04 is in March or in April. */
const DATE_STYLES = { tr: 'short', en: 'medium' } as const;
const DURATION_UNITS = { tr: ['gün', 'sa', 'dk', 'sn'], en: ['d', 'h', 'min', 's'] };
const HOUR_MS = 3_600_000;
const UNKNOWN = '–';

export type CellFormatter = (cell: ReportCell, format: CellFormat) => string;

/** Words a report's cells, the same on the page and in the PDF. */
export function cellFormatter({
  language,
  timeZone,
}: {
  language: Language;
  timeZone: string;
}): CellFormatter {
  const locale = LOCALES[language];
  const dateStyle = DATE_STYLES[language];
  const times = new Intl.DateTimeFormat(locale, { dateStyle, timeStyle: 'short', timeZone });
  const days = new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' });
  const months = new Intl.DateTimeFormat(locale, { month: 'short', year: 'numeric', timeZone: 'UTC' });
  const numberFormats = new Map<string, Intl.NumberFormat>();

  function number(value: number, decimals: number, options: Intl.NumberFormatOptions = {}): string {
    const key = JSON.stringify([decimals, options]);
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    const format =
      numberFormats.get(key) ??
      new Intl.NumberFormat(locale, { ...digits, signDisplay: 'negative', ...options });
    numberFormats.set(key, format);
    return format.format(value);
  }

  /** When the clocks go back an hour comes twice, and only its offset tells which. */
  function time(ms: number): string {
    const shown = times.format(ms);
    if (shown !== times.format(ms - HOUR_MS) && shown !== times.format(ms + HOUR_MS)) return shown;
    const zoned = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }).format(ms);
    return `${shown} (${/[+-]\d\d:\d\d/.exec(zoned)?.[0] ?? '+00:00'})`;
  }

  /** It is on the report's clock already, so only the way that its date is written changes. */
  function calendar(label: string): string {
    return label.replace(/^\d{4}-\d\d(-\d\d)?/, (date, day) =>
      (day ? days : months).format(Date.parse(date)),
    );
  }

  return (cell, format) => {
    if (typeof cell === 'string' && format.type === 'calendar') return calendar(cell);
    if (typeof cell !== 'number') return cell ?? UNKNOWN;
    switch (format.type) {
      case 'text':
      case 'calendar':
        return String(cell);
      case 'number':
        return `${number(cell, format.decimals)} ${format.unit}`.trimEnd();
      case 'percent':
        // Nearly all must not read as all, nor a little as none.
        return number((cell > 0 && cell < 100 ? Math.min(Math.max(cell, 0.01), 99.99) : cell) / 100, 2, {
          style: 'percent',
        });
      case 'duration':
        return durationOf(cell, language);
      case 'time':
        return time(cell);
      case 'money':
        return number(cell, 2, {
          style: 'currency',
          currency: format.currency,
          currencyDisplay: 'narrowSymbol',
        });
    }
  };
}

/** Seconds are told only under an hour. */
function durationOf(seconds: number, language: Language): string {
  const whole = seconds < 3600 ? Math.round(seconds) : Math.round(seconds / 60) * 60;
  const amounts = [
    Math.floor(whole / 86_400),
    Math.floor(whole / 3600) % 24,
    Math.floor(whole / 60) % 60,
    whole % 60,
  ];
  const units = DURATION_UNITS[language];
  const parts = amounts.flatMap((amount, index) => (amount > 0 ? [`${amount} ${units[index]}`] : []));
  return parts.join(' ') || `0 ${units[2]}`;
}

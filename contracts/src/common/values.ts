import { z } from 'zod';

export const Id = z.uuid().toLowerCase();

export const Instant = z.iso
  .datetime({ offset: true })
  .refine((text) => /^(?!0000)\d{4}-/.test(new Date(text).toJSON()), 'Must be in the years 1 to 9999')
  .describe('An ISO 8601 time; replies use UTC');

export function instantOfMicros(unixMicros: number): string {
  return new Date(Math.floor(unixMicros / 1000)).toISOString();
}

export const Language = z.enum(['tr', 'en']);
export type Language = z.infer<typeof Language>;

export const DEFAULT_LANGUAGE: Language = 'tr';

/** Control characters break headers and PostgreSQL text; half a surrogate pair cannot be stored at all. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/u;

export function isPrintable(text: string): boolean {
  return !UNPRINTABLE.test(text);
}

export const MAX_NAME_LENGTH = 100;

/** One line of text, which may be empty. */
export function line(maxLength: number): z.ZodString {
  return z.string().trim().max(maxLength).refine(isPrintable, 'Must be one line of printable text');
}

/** Text of several lines, however the sender's system ends them. */
export function paragraphs(maxLength: number, { trim = true } = {}): z.ZodString {
  return z
    .string()
    .overwrite((text) => (trim ? text.trim() : text).replaceAll(/\r\n?/g, '\n'))
    .max(maxLength)
    .refine((text) => isPrintable(text.replaceAll(/[\n\t]/g, '')), 'Must be printable text');
}

export const Name = line(MAX_NAME_LENGTH).min(1);

export function inEachLanguage<Text extends z.ZodType>(text: Text): z.ZodObject<Record<Language, Text>> {
  return z.object({ tr: text, en: text });
}

export function forEachLanguage<Text>(textIn: (language: Language) => Text): Record<Language, Text> {
  return { tr: textIn('tr'), en: textIn('en') };
}

export const EmailAddress = z.string().trim().toLowerCase().max(254).pipe(z.email());

export const TimeZone = z.string().max(64).refine(isTimeZone, 'Must be an IANA zone such as Europe/Istanbul');

function isTimeZone(timeZone: string): boolean {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone !== '';
  } catch {
    return false;
  }
}

export const IdParams = z.object({ id: Id });

import type { Language } from '@valvur/contracts';

export type ParsedDecimal = { ok: true; value: number } | { ok: false; reason: 'not_a_number' | 'ambiguous' };

const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/;

const ONE_THOUSANDS_GROUP: Record<Language, RegExp> = {
  en: /^[+-]?[1-9]\d{0,2},\d{3}$/,
  tr: /^[+-]?[1-9]\d{0,2}\.\d{3}$/,
};

/**
 * Reads `2,5` and `2.5` alike. An English `1,000` could then be one or a thousand, and a wrong guess
 * would set a limit that never fires, so it is refused.
 */
export function parseDecimal(text: string, language: Language): ParsedDecimal {
  const plain = text.trim().replace('−', '-');
  if (ONE_THOUSANDS_GROUP[language].test(plain)) return { ok: false, reason: 'ambiguous' };
  const value = Number(plain.replace(',', '.'));
  return DECIMAL.test(plain) && Number.isFinite(value)
    ? { ok: true, value }
    : { ok: false, reason: 'not_a_number' };
}

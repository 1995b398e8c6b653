import type { Language } from '@valvur/contracts';
import type { ErrorId } from '@valvur/sdk/panel';
import { parseDecimal } from '@valvur/ui';

export type Parsed<Value> = { value: Value; error?: undefined } | { value?: undefined; error: ErrorId };

/** As a number field holds it, so that reading it back gives the same number. */
export function numberText(value: number, language: Language): string {
  return value.toLocaleString(language, { useGrouping: false, maximumFractionDigits: 20 });
}

/** Three decimals are enough to give back the same whole seconds. */
export function minutesText(seconds: number, language: Language): string {
  return numberText(Number((seconds / 60).toFixed(3)), language);
}

export function parseNumber(text: string, language: Language): Parsed<number> {
  const parsed = parseDecimal(text, language);
  return parsed.ok ? { value: parsed.value } : { error: `ui.number.${parsed.reason}` };
}

/** Minutes as typed, in whole seconds. */
export function parseSeconds(minutes: string, language: Language): Parsed<number> {
  const parsed = parseNumber(minutes, language);
  return parsed.error ? parsed : { value: Math.round(parsed.value * 60) };
}

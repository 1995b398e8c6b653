import { type Language, readingKind } from '@valvur/contracts';
import { LANGUAGES } from '@valvur/sdk';
import type { IntlShape } from 'react-intl';

/** A value in parts, since a wall sets the unit smaller. */
export interface ValueText {
  before: string;
  figure: string;
  after: string;
}

export function valueTextOf(intl: IntlShape, kind: string, value: number): ValueText {
  const language = languageOf(intl);
  const { states, unit, precision } = readingKind(kind);
  const state = states?.[value]?.[language];
  if (state) return { before: '', figure: state, after: '' };
  const figure = intl.formatNumber(value, {
    minimumFractionDigits: precision,
    maximumFractionDigits: precision,
    signDisplay: 'negative',
  });
  if (unit !== '%') return { before: '', figure, after: unit && ` ${unit}` };
  return language === 'tr' ? { before: unit, figure, after: '' } : { before: '', figure, after: unit };
}

export function formatValue(intl: IntlShape, kind: string, value: number): string {
  const { before, figure, after } = valueTextOf(intl, kind, value);
  return before + figure + after;
}

export function formatKind(intl: IntlShape, kind: string): string {
  return readingKind(kind).label[languageOf(intl)];
}

/** The screen's, which need not be the address's. */
function languageOf({ locale }: IntlShape): Language {
  return locale === LANGUAGES.tr.locale ? 'tr' : 'en';
}

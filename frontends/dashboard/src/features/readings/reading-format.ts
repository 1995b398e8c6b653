import {
  CATEGORY_WORDS,
  type Language,
  readingKind,
  SENSOR_TYPES,
  type SensorCategoryName,
  sensorTypeOf,
} from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { useMemo } from 'react';
import { type IntlShape, useIntl } from 'react-intl';

/** Stands for a value that has not been reported. */
export const NO_VALUE = '—';

const EXACT_DIGITS = 6;

/** Readings in words, by the catalogue. */
export class ReadingFormat {
  readonly #intl: IntlShape;
  readonly #language: Language;

  constructor(intl: IntlShape, language: Language) {
    this.#intl = intl;
    this.#language = language;
  }

  label(kind: string): string {
    return readingKind(kind).label[this.#language];
  }

  category(category: SensorCategoryName): string {
    return CATEGORY_WORDS[category][this.#language];
  }

  /** The type of a sensor that reports these kinds, such as `Smart plug`. */
  sensorType(kinds: readonly string[]): string {
    return SENSOR_TYPES[sensorTypeOf(kinds)].label[this.#language];
  }

  /** At the kind's precision, always with as many decimals, so that a live value does not jitter. */
  value(kind: string, value: number | undefined): string {
    if (value === undefined) return NO_VALUE;
    const { precision } = readingKind(kind);
    return this.#format(kind, value, precision, precision);
  }

  /** For limits and the readings that crossed them: rounded, 8.04 would be "8.0, above 8". */
  exact(kind: string, value: number): string {
    return this.#format(kind, value, 0, EXACT_DIGITS);
  }

  #format(kind: string, value: number, minimumFractionDigits: number, maximumFractionDigits: number): string {
    const { states, unit } = readingKind(kind);
    const state = states?.[value]?.[this.#language];
    if (state) return state;
    const number = this.#intl.formatNumber(value, {
      minimumFractionDigits,
      maximumFractionDigits,
      signDisplay: 'negative',
    });
    if (unit === '') return number;
    return this.#intl.formatMessage(
      { id: unit === '%' ? 'reading.percent' : 'reading.withUnit' },
      { number, unit },
    );
  }
}

export function useReadingFormat(): ReadingFormat {
  const intl = useIntl();
  const language = useLanguage();
  return useMemo(() => new ReadingFormat(intl, language), [intl, language]);
}

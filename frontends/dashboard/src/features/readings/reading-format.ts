import {
  CATEGORY_WORDS,
  type Condition,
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

/** Readings and conditions in words, by the catalogue. */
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

  /** Such as `Temperature above 8 °C` or `Contact: Open`. */
  condition(kind: string, { type, value }: Condition): string {
    const label = this.label(kind);
    const alarmingState = type === 'above' ? Math.floor(value) + 1 : Math.ceil(value) - 1;
    const state = readingKind(kind).states?.[alarmingState]?.[this.#language];
    if (state) return this.#intl.formatMessage({ id: 'condition.state' }, { label, state });
    return this.#intl.formatMessage({ id: `condition.${type}` }, { label, limit: this.exact(kind, value) });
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

import { type CellFormat, type Language, readingKind, words } from '@valvur/contracts';
import { formatOf, PERCENT } from './blocks.ts';

const SHARE_OF_TIME = words('share of time', 'süre payı');

export interface Measure {
  title: string;
  format: CellFormat;
  scaled: (value: number | null) => number | null;
}

/** How a kind is charted. A state's mean is the share of the time that it was on, such as a door's being open. */
export function measureOf(kind: string, language: Language): Measure {
  const { label, states } = readingKind(kind);
  if (!states) return { title: label[language], format: formatOf(kind), scaled: (value) => value };
  return {
    title: `${states[1][language]}: ${SHARE_OF_TIME[language]}`,
    format: PERCENT,
    scaled: (value) => (value === null ? null : 100 * value),
  };
}

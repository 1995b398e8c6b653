import { type Condition, readingKind } from '@valvur/contracts';
import { formatDuration } from '@valvur/ui';
import type { IntlShape } from 'react-intl';
import type { ReadingFormat } from '../readings/reading-format.ts';

/** What the `condition.*` and `clause.*` messages take. */
export function conditionWords(
  intl: IntlShape,
  format: ReadingFormat,
  kind: string,
  condition: Condition,
): Record<string, string> {
  const label = format.label(kind);
  // A narrow window would otherwise part a number from its unit.
  const exact = (value: number): string => format.exact(kind, value).replace(/(?<=\d) /, '\u00A0');
  const duration = (seconds: number): string => formatDuration(intl, seconds * 1000);

  switch (condition.type) {
    case 'above':
    case 'below':
    case 'equal':
    case 'not_equal':
      return { label, limit: exact(condition.value) };
    case 'inside':
    case 'outside':
      return { label, min: exact(condition.min), max: exact(condition.max) };
    case 'state':
      return { label, state: exact(condition.value) };
    case 'rate': {
      const { direction, change, seconds } = condition;
      return { label, direction, change: exact(change), duration: duration(seconds) };
    }
    case 'no_data':
    case 'stuck':
      return { label, duration: duration(condition.seconds) };
    case 'offline':
      return {};
  }
}

/** On a state, a comparison such as "above 0" means one of the two states, and reads better so. */
export function plainCondition(kind: string | null, condition: Condition): Condition {
  if (kind === null || !readingKind(kind).states) return condition;
  if (condition.type === 'above' && Math.floor(condition.value) === 0) return { type: 'state', value: 1 };
  if (condition.type === 'below' && Math.ceil(condition.value) === 1) return { type: 'state', value: 0 };
  if (condition.type !== 'equal' && condition.type !== 'not_equal') return condition;
  const isOn = (condition.value === 1) === (condition.type === 'equal');
  return { type: 'state', value: isOn ? 1 : 0 };
}

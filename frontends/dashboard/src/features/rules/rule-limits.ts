import { type Condition, readingKind } from '@valvur/contracts';
import type { Limit } from '@valvur/ui';

/** The lines that a condition draws on its kind's chart. */
export function limitsOf(kind: string, condition: Condition): Omit<Limit, 'label'>[] {
  if (readingKind(kind).states) return [];
  if (condition.type === 'above' || condition.type === 'below')
    return [{ value: condition.value, side: condition.type }];
  if (condition.type === 'outside') {
    return [
      { value: condition.min, side: 'below' },
      { value: condition.max, side: 'above' },
    ];
  }
  if (condition.type === 'inside') return [{ value: condition.min }, { value: condition.max }];
  return condition.type === 'equal' || condition.type === 'not_equal' ? [{ value: condition.value }] : [];
}

import { type Condition, type Language, readingKind } from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';
import { minutesText, numberText, parseNumber, parseSeconds } from './typed-numbers.ts';

export type ConditionType = Condition['type'];

/** Every condition's fields at once, so that trying another condition loses nothing that was typed. */
export interface ConditionDraft {
  type: ConditionType;
  limit: string;
  min: string;
  max: string;
  state: 0 | 1;
  direction: Extract<Condition, { type: 'rate' }>['direction'];
  change: string;
  minutes: string;
}

export const BLANK_CONDITION: ConditionDraft = {
  type: 'above',
  limit: '',
  min: '',
  max: '',
  state: 1,
  direction: 'rising',
  change: '',
  minutes: '60',
};

const FOR_NUMBERS = ['above', 'below', 'outside', 'inside', 'equal', 'not_equal', 'rate'] as const;
const FOR_ANY_KIND = ['no_data', 'stuck'] as const;

/** The conditions that make sense for a kind, the likeliest first. */
export function conditionTypesFor(kind: string | undefined): [ConditionType, ...ConditionType[]] {
  return kind && readingKind(kind).states ? ['state', ...FOR_ANY_KIND] : [...FOR_NUMBERS, ...FOR_ANY_KIND];
}

export function conditionDraftOf(condition: Condition, language: Language): ConditionDraft {
  const draft = { ...BLANK_CONDITION, type: condition.type };
  if (condition.type === 'state') return { ...draft, state: condition.value };
  if ('value' in condition) return { ...draft, limit: numberText(condition.value, language) };
  if ('min' in condition)
    return { ...draft, min: numberText(condition.min, language), max: numberText(condition.max, language) };
  if (condition.type === 'offline') return draft;
  const minutes = minutesText(condition.seconds, language);
  if (condition.type !== 'rate') return { ...draft, minutes };
  return {
    ...draft,
    minutes,
    direction: condition.direction,
    change: numberText(condition.change, language),
  };
}

/** Reads the numbers. The contract judges their ranges, with the rest of the rule. */
export function parseCondition(
  draft: ConditionDraft,
  language: Language,
): ParsedDraft<ConditionDraft, Condition> {
  const { type, direction } = draft;
  const seconds = parseSeconds(draft.minutes, language);

  switch (type) {
    case 'above':
    case 'below':
    case 'equal':
    case 'not_equal': {
      const { value, error } = parseNumber(draft.limit, language);
      return error ? { errors: { limit: error } } : { value: { type, value }, errors: {} };
    }
    case 'inside':
    case 'outside': {
      const min = parseNumber(draft.min, language);
      const max = parseNumber(draft.max, language);
      if (min.error || max.error) return { errors: { min: min.error, max: max.error } };
      return { value: { type, min: min.value, max: max.value }, errors: {} };
    }
    case 'state':
      return { value: { type, value: draft.state }, errors: {} };
    case 'rate': {
      const change = parseNumber(draft.change, language);
      if (change.error || seconds.error) return { errors: { change: change.error, minutes: seconds.error } };
      return { value: { type, direction, change: change.value, seconds: seconds.value }, errors: {} };
    }
    case 'no_data':
    case 'stuck':
      if (seconds.error) return { errors: { minutes: seconds.error } };
      return { value: { type, seconds: seconds.value }, errors: {} };
    case 'offline':
      return { value: { type }, errors: {} };
  }
}

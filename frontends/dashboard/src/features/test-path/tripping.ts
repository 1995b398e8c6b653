import { type Condition, readingKind, type Rule } from '@valvur/contracts';

/** What a test reading should do to a rule. Alerts decides; this only explains and suggests. */
export type Verdict = 'trips' | 'in_order' | 'needs_history' | 'inactive';

export interface Suggestion {
  rule: Rule;
  kind: string;
  value: number;
}

export function verdictOn({ active, condition }: Pick<Rule, 'active' | 'condition'>, value: number): Verdict {
  if (!active) return 'inactive';
  const isMet = meets(condition, value);
  if (isMet === undefined) return 'needs_history';
  return isMet ? 'trips' : 'in_order';
}

/** Undefined if one value cannot tell. */
function meets(condition: Condition, value: number): boolean | undefined {
  switch (condition.type) {
    case 'above':
      return value > condition.value;
    case 'below':
      return value < condition.value;
    case 'equal':
    case 'state':
      return value === condition.value;
    case 'not_equal':
      return value !== condition.value;
    case 'inside':
      return value >= condition.min && value <= condition.max;
    case 'outside':
      return value < condition.min || value > condition.max;
    case 'rate':
    case 'no_data':
    case 'stuck':
    case 'offline':
      return undefined;
  }
}

export function suggestionsFor(rules: readonly Rule[]): Suggestion[] {
  return rules.flatMap((rule) => {
    const { active, kind, condition } = rule;
    if (!active || kind === null) return [];
    const value = trippingValue(kind, condition);
    return value === undefined ? [] : [{ rule, kind, value }];
  });
}

/** A value that the kind can have and that meets the condition: if possible, a round one beside its limit. */
export function trippingValue(kind: string, condition: Condition): number | undefined {
  const { states, min, max } = readingKind(kind);
  const limits = limitsIn(condition);
  const beside = limits.flatMap((limit) => [Math.floor(limit) + 1, Math.ceil(limit) - 1]);
  const candidates = states ? [1, 0] : [...beside, ...limits, max, min].filter(Number.isFinite);
  return candidates.find((value) => value >= min && value <= max && meets(condition, value));
}

function limitsIn(condition: Condition): number[] {
  if ('max' in condition) return [condition.max, condition.min];
  return 'value' in condition ? [condition.value] : [];
}

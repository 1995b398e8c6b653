import type { FieldError } from '../http/problem.ts';
import { readingKind } from '../telemetry/catalogue.ts';
import { type Condition, HYSTERESIS_CONDITIONS } from './conditions.ts';
import type { RuleDetails } from './rules.ts';

export interface RuleFault extends FieldError {
  /** For a form, which has words of its own. */
  code:
    | 'required'
    | 'needs_gateway'
    | 'not_a_state'
    | 'is_a_state'
    | 'min_above_max'
    | 'never_true'
    | 'never_ends'
    | 'loop';
}

/** Why a rule that is well formed could never work. It would look like protection, and give none. */
export function faultsOf(rule: RuleDetails): RuleFault[] {
  const { scope, kind, condition } = rule;
  if (scope !== 'company' && rule[`${scope}Id`] === null) {
    return [{ path: `${scope}Id`, code: 'required', message: `Is needed for the scope "${scope}"` }];
  }
  if (condition.type === 'offline') {
    return scope === 'sensor'
      ? [{ path: 'scope', code: 'needs_gateway', message: 'Only a gateway can be offline' }]
      : [];
  }
  if (kind === null) return [{ path: 'kind', code: 'required', message: 'Is needed for this condition' }];
  return [conditionFault(condition, kind) ?? hysteresisFault(rule, kind), loopFault(rule)].filter(
    (fault) => fault !== undefined,
  );
}

function conditionFault(condition: Condition, kind: string): RuleFault | undefined {
  const { min, max, states } = readingKind(kind);
  const never = (field: string, what: string): RuleFault => ({
    path: `condition.${field}`,
    code: 'never_true',
    message: `${kind} is never ${what}`,
  });
  switch (condition.type) {
    case 'above':
      return condition.value < max ? undefined : never('value', `above ${max}`);
    case 'below':
      return condition.value > min ? undefined : never('value', `below ${min}`);
    case 'equal':
    case 'not_equal': {
      const { value } = condition;
      return (states ? states[value] : value >= min && value <= max)
        ? undefined
        : never('value', String(value));
    }
    case 'inside':
    case 'outside':
      if (condition.min > condition.max)
        return { path: 'condition.min', code: 'min_above_max', message: 'Must not be above the maximum' };
      if (condition.type === 'inside')
        return condition.min <= max && condition.max >= min ? undefined : never('min', 'in this range');
      return condition.min > min || condition.max < max ? undefined : never('min', 'outside this range');
    case 'state':
      return states
        ? undefined
        : { path: 'condition.type', code: 'not_a_state', message: `${kind} is a number, not a state` };
    case 'rate':
      if (states)
        return {
          path: 'condition.type',
          code: 'is_a_state',
          message: `${kind} is a state, which has no rate`,
        };
      return condition.change <= max - min ? undefined : never('change', `changed by ${condition.change}`);
    case 'no_data':
    case 'stuck':
    case 'offline':
      return undefined;
  }
}

function hysteresisFault({ condition, hysteresis }: RuleDetails, kind: string): RuleFault | undefined {
  if (hysteresis === 0 || !HYSTERESIS_CONDITIONS.includes(condition.type)) return undefined;
  if (hysteresis <= roomToReturn(condition, kind)) return undefined;
  return {
    path: 'hysteresis',
    code: 'never_ends',
    message: 'Is so large that no reading could end the alarm',
  };
}

function roomToReturn(condition: Condition, kind: string): number {
  const { min, max } = readingKind(kind);
  if (condition.type === 'above') return condition.value - min;
  if (condition.type === 'below') return max - condition.value;
  if (condition.type === 'outside') return (condition.max - condition.min) / 2;
  if (condition.type === 'inside') return Math.max(condition.min - min, max - condition.max);
  return condition.type === 'rate' ? condition.change / 2 : 0;
}

function loopFault({ scope, sensorId, kind, actions }: RuleDetails): RuleFault | undefined {
  const place = actions.findIndex((action) => action.type === 'switch' && action.id === sensorId);
  if (scope !== 'sensor' || kind !== 'Switch' || place < 0) return undefined;
  return {
    path: `actions.${place}.id`,
    code: 'loop',
    message: 'A rule cannot switch the very switch that it watches',
  };
}

import { type Condition, type EventOf, readingKind, RuleCreated } from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

export interface DefineRule {
  type: 'DefineRule';
  rule: EventOf<typeof RuleCreated>['data'];
}

export const ruleDecider: Decider<{ created: boolean }, DefineRule, typeof RuleCreated> = {
  events: [RuleCreated],
  initialState: { created: false },
  evolve: () => ({ created: true }),
  decide({ rule }, { created }) {
    if (created) return [];
    assertCanFire(rule.kind, rule.condition);
    return [{ type: RuleCreated.type, data: rule }];
  },
};

/** "Humidity above 100" or "water above 1" would look like protection and give none. */
function assertCanFire(kind: string, { type, value }: Condition): void {
  const { min, max } = readingKind(kind);
  if (type === 'above' ? value < max : value > min) return;
  const message = `${kind} is never ${type} ${type === 'above' ? max : min}`;
  throw new DomainError('invalid_request', `condition.value: ${message}`, [
    { path: 'condition.value', message },
  ]);
}

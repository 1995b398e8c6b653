import {
  type Condition,
  type EventOf,
  readingKind,
  RuleCreated,
  RuleErased,
  RuleMoved,
} from '@valvur/contracts';
import { type Decider, invalidField } from '@valvur/kit';

export const ruleEvents = [RuleCreated, RuleMoved, RuleErased];

export type RuleCommand =
  | { type: 'DefineRule'; rule: EventOf<typeof RuleCreated>['data'] }
  | { type: 'Move'; sensorId: string }
  | { type: 'Erase' };

type RulePhase = 'undefined' | 'defined' | 'erased';

export const ruleDecider: Decider<RulePhase, RuleCommand, (typeof ruleEvents)[number]> = {
  events: ruleEvents,
  initialState: 'undefined',
  evolve: (_, event) => (event.type === RuleErased.type ? 'erased' : 'defined'),
  decide(command, phase) {
    if (phase !== (command.type === 'DefineRule' ? 'undefined' : 'defined')) return [];
    switch (command.type) {
      case 'DefineRule':
        assertCanFire(command.rule.kind, command.rule.condition);
        return [{ type: RuleCreated.type, data: command.rule }];
      case 'Move':
        return [{ type: RuleMoved.type, data: { sensorId: command.sensorId } }];
      case 'Erase':
        return [{ type: RuleErased.type, data: {} }];
    }
  },
};

/** "Humidity above 100" or "water above 1" would look like protection and give none. */
function assertCanFire(kind: string, { type, value }: Condition): void {
  const { min, max } = readingKind(kind);
  if (type === 'above' ? value < max : value > min) return;
  throw invalidField('condition.value', `${kind} is never ${type} ${type === 'above' ? max : min}`);
}

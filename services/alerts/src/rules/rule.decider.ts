import {
  type EndReason,
  judgesAlike,
  type RecordedRule,
  RuleChanged,
  RuleCreated,
  RuleDeleted,
  ruleEvents,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

export type RuleCommand = { type: 'Define' | 'Change'; rule: RecordedRule } | { type: 'Delete' };

export const ruleDecider: Decider<RecordedRule | undefined, RuleCommand, (typeof ruleEvents)[number]> = {
  events: ruleEvents,
  initialState: undefined,
  evolve: (_, event) => (event.type === RuleDeleted.type ? undefined : event.data),
  decide(command, rule) {
    if (command.type === 'Define') return [{ type: RuleCreated.type, data: command.rule }];
    if (!rule) throw new DomainError('rule_not_found');
    if (command.type === 'Delete') return [{ type: RuleDeleted.type, data: {} }];
    return canonical(rule) === canonical(command.rule)
      ? []
      : [{ type: RuleChanged.type, data: command.rule }];
  },
};

/** Why a change closes the rule's open alarms. */
export function endReasonOf(before: RecordedRule, after: RecordedRule): EndReason | undefined {
  if (!after.active) return 'rule_deactivated';
  return judgesAlike(before, after) ? undefined : 'rule_changed';
}

/** The database keeps JSON's keys in an order of its own. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).toSorted(([one], [other]) => (one < other ? -1 : 1)))
      : part,
  );
}

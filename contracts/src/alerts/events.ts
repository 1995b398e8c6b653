import { z } from 'zod';
import { Id, Instant, Language } from '../common/values.ts';
import { defineEvent } from '../messaging/event.ts';
import { Condition } from './rules.ts';
import { Severity } from './severity.ts';

/** An address is personal data, so events refer to it by id. */
export const RecordedAction = z.object({
  type: z.literal('email'),
  addressId: Id,
  language: Language.optional(),
});
export type RecordedAction = z.infer<typeof RecordedAction>;

export const RuleCreated = defineEvent({
  type: 'alerts.rule.created',
  summary: 'A rule was created.',
  data: z.object({
    name: z.string(),
    gatewayId: Id,
    sensorId: Id,
    kind: z.string(),
    condition: Condition.loose(),
    forSeconds: z.int(),
    severity: Severity,
    actions: z.array(RecordedAction),
  }),
});

export const RuleMoved = defineEvent({
  type: 'alerts.rule.moved',
  summary: "A rule's sensor was merged into another, which the rule now watches.",
  data: z.object({ sensorId: Id }),
});

export const RuleErased = defineEvent({
  type: 'alerts.rule.erased',
  summary: 'The tombstone of a rule and its alarms, whose gateway was deleted.',
  data: z.object({}),
});

export const AlarmFired = defineEvent({
  type: 'alerts.alarm.fired',
  summary: "A rule's condition held for its hold time. The reading is not in the event.",
  data: z.object({ ruleId: Id, at: Instant, test: z.boolean() }),
});

export const AlarmResolved = defineEvent({
  type: 'alerts.alarm.resolved',
  summary: 'A reading was back within the limit.',
  data: z.object({ at: Instant }),
});

export const alertsEvents = [RuleCreated, RuleMoved, RuleErased, AlarmFired, AlarmResolved];

import { z } from 'zod';
import { Id, Instant } from '../common/values.ts';
import { defineEvent } from '../messaging/event.ts';
import { RecordedAction } from './actions.ts';
import { EndReason } from './alarms.ts';
import { MaintenanceDetails } from './maintenance.ts';
import { RuleDetails } from './rules.ts';

const Nothing = z.object({});

export const RecordedRule = z.object({ ...RuleDetails.shape, actions: z.array(RecordedAction) });
export type RecordedRule = z.infer<typeof RecordedRule>;

export const RuleCreated = defineEvent({
  type: 'alerts.rule.created',
  summary: 'A rule was created.',
  data: RecordedRule,
});

export const RuleChanged = defineEvent({
  type: 'alerts.rule.changed',
  summary: 'A rule was edited, activated or deactivated, or followed its sensor into another.',
  data: RecordedRule,
});

export const RuleDeleted = defineEvent({
  type: 'alerts.rule.deleted',
  summary: 'A rule was deleted, by itself or with its gateway.',
  data: Nothing,
});

export const AlarmFired = defineEvent({
  type: 'alerts.alarm.fired',
  summary: "A rule's condition held for its hold time. The readings are not in the event.",
  data: z.object({
    ruleId: Id,
    rule: RecordedRule,
    gatewayId: Id,
    sensorId: Id.nullable().describe('Null for a dead gateway'),
    sensorName: z.string().nullable(),
    beganAt: Instant,
    at: Instant,
    late: z.boolean(),
    test: z.boolean(),
  }),
});

export const AlarmJoined = defineEvent({
  type: 'alerts.alarm.joined',
  summary: 'Another rule found the same gateway dead, and its recipients were told of this alarm.',
  data: z.object({ ruleId: Id, name: z.string() }),
});

const Noted = z.object({ noteId: Id, byLink: z.boolean() });

export const AlarmAcknowledged = defineEvent({
  type: 'alerts.alarm.acknowledged',
  summary: 'Somebody took an alarm on. Their words are not in the event.',
  data: Noted,
});

export const AlarmNoted = defineEvent({
  type: 'alerts.alarm.noted',
  summary: 'Somebody added a note to an alarm that was no longer firing.',
  data: Noted,
});

export const AlarmSnoozed = defineEvent({
  type: 'alerts.alarm.snoozed',
  summary: "An alarm's reminders and escalation were paused.",
  data: z.object({ until: Instant }),
});

export const AlarmReminded = defineEvent({
  type: 'alerts.alarm.reminded',
  summary: 'An alarm was still firing, and was told again.',
  data: Nothing,
});

export const AlarmEscalated = defineEvent({
  type: 'alerts.alarm.escalated',
  summary: "An alarm was still firing when a scenario's next step came due.",
  data: z.object({ afterMinutes: z.number() }),
});

const Switching = z.object({ sensorId: Id, name: z.string(), on: z.boolean() });

export const AlarmSwitched = defineEvent({
  type: 'alerts.alarm.switched',
  summary: 'An alarm asked for a relay or plug to be switched.',
  data: Switching.extend({ commandId: Id }),
});

export const AlarmSwitchBlocked = defineEvent({
  type: 'alerts.alarm.switch-blocked',
  summary: 'Rules had switched it too often just before, as they would in a loop.',
  data: Switching,
});

export const AlarmResolved = defineEvent({
  type: 'alerts.alarm.resolved',
  summary: 'An alarm ended: its condition cleared, or its rule no longer applies.',
  data: z.object({ at: Instant, reason: EndReason }),
});

export const AlarmErased = defineEvent({
  type: 'alerts.alarm.erased',
  summary: "An alarm's gateway was deleted, and the alarm with it.",
  data: Nothing,
});

export const MaintenancePlanned = defineEvent({
  type: 'alerts.maintenance.planned',
  summary: 'A maintenance window was planned.',
  data: z.object({ ...MaintenanceDetails.shape, startsAt: Instant }),
});

export const MaintenanceEnded = defineEvent({
  type: 'alerts.maintenance.ended',
  summary: 'A maintenance window was ended early.',
  data: Nothing,
});

export const MaintenanceErased = defineEvent({
  type: 'alerts.maintenance.erased',
  summary: "A maintenance window's gateway was deleted, and the window with it.",
  data: Nothing,
});

export const ruleEvents = [RuleCreated, RuleChanged, RuleDeleted];
export const alarmEvents = [
  AlarmFired,
  AlarmJoined,
  AlarmAcknowledged,
  AlarmNoted,
  AlarmSnoozed,
  AlarmReminded,
  AlarmEscalated,
  AlarmSwitched,
  AlarmSwitchBlocked,
  AlarmResolved,
  AlarmErased,
];
export const maintenanceEvents = [MaintenancePlanned, MaintenanceEnded, MaintenanceErased];

export const alertsEvents = [...ruleEvents, ...alarmEvents, ...maintenanceEvents];

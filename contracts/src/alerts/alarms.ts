import { z } from 'zod';
import { Id, IdParams, Instant, isPrintable } from '../common/values.ts';
import { Flag, inOrder, Period, Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { Condition } from './conditions.ts';
import { RuleDetails } from './rules.ts';
import { Severity } from './severity.ts';

export const AlarmState = z.enum(['firing', 'acknowledged', 'resolved']);
export type AlarmState = z.infer<typeof AlarmState>;

export const EndReason = z
  .enum(['cleared', 'rule_changed', 'rule_deactivated', 'rule_deleted', 'no_longer_watched', 'test'])
  .describe('Only `cleared` is an all-clear');
export type EndReason = z.infer<typeof EndReason>;

export const Alarm = z
  .object({
    id: Id,
    ruleId: Id,
    ruleName: z.string().describe('As it was, like the kind, condition and severity'),
    kind: z.string().nullable(),
    condition: Condition.describe('`offline` also if no-data rules found the whole gateway dead'),
    severity: Severity,
    siteId: Id.nullable(),
    siteName: z.string().nullable(),
    gatewayId: Id,
    gatewayName: z.string(),
    sensorId: Id.nullable().describe('Null for a dead gateway'),
    sensorName: z.string().nullable(),
    state: AlarmState,
    test: z.boolean().describe('Raised by a test reading, and resolved at once'),
    late: z.boolean().describe('Found in a backlog, over a minute after `firedAt`'),
    value: z.number().nullable().describe('The reading that raised it, if one did'),
    beganAt: Instant.describe('When its condition became true'),
    firedAt: Instant,
    snoozedUntil: Instant.nullable(),
    acknowledgedAt: Instant.nullable(),
    acknowledgedBy: z
      .string()
      .nullable()
      .describe('A name or an address; empty for an API key or an erased user'),
    resolvedAt: Instant.nullable(),
    endReason: EndReason.nullable(),
  })
  .meta({ id: 'Alarm' });
export type Alarm = z.infer<typeof Alarm>;

export const AlarmStep = z.object({
  type: z
    .enum([
      'raised',
      'joined',
      'acknowledged',
      'noted',
      'snoozed',
      'reminded',
      'escalated',
      'switched',
      'switch_blocked',
      'resolved',
    ])
    .describe(
      '`joined`: another rule found the same gateway dead. `switch_blocked`: by the guard against loops',
    ),
  at: Instant.describe('When it was recorded'),
  by: z.string().nullable().describe('Null unless a person or an API key did it'),
  cause: z.string().nullable(),
  action: z.string().nullable(),
  details: z.object({
    until: Instant.optional(),
    afterMinutes: z.number().optional(),
    name: z.string().optional().describe('Of the rule that joined, or of the switch'),
    on: z.boolean().optional(),
    commandId: Id.optional(),
    byLink: z.boolean().optional(),
    reason: EndReason.optional(),
  }),
});
export type AlarmStep = z.infer<typeof AlarmStep>;

export const AlarmEvidence = Alarm.extend({
  rule: z.object(RuleDetails.shape).describe('As it then was'),
  readings: z
    .array(z.object({ at: Instant, value: z.number() }))
    .describe('Each change of value from its beginning to its end, 1,000 at most'),
  silentSensors: z.array(z.object({ id: Id, name: z.string() })).describe("A dead gateway's"),
  steps: z.array(AlarmStep).describe('Oldest first. Its messages are at `/api/v1/deliveries?alarmId=`'),
}).meta({ id: 'AlarmEvidence' });
export type AlarmEvidence = z.infer<typeof AlarmEvidence>;

export const NoteText = z
  .string()
  .trim()
  .max(1000)
  .refine((text) => isPrintable(text.replaceAll(/[\r\n\t]/g, '')), 'Must be printable text')
  .default('');

export const AlarmNote = z.strictObject({ cause: NoteText, action: NoteText });
export type AlarmNote = z.infer<typeof AlarmNote>;

export const AlarmQuery = PageQuery.extend({
  ...Period.shape,
  ruleId: Id.optional(),
  siteId: Id.optional(),
  gatewayId: Id.optional(),
  sensorId: Id.optional(),
  state: AlarmState.optional(),
  open: Flag.optional().describe('Firing or acknowledged'),
  severity: Severity.optional(),
  test: Flag.optional(),
  search: Search,
  sort: sortBy(['ruleName', 'firedAt'], '-firedAt'),
}).check(inOrder);
export type AlarmQuery = z.infer<typeof AlarmQuery>;

export const AlarmSummary = z.object({
  firing: z.int(),
  acknowledged: z.int(),
  critical: z.int().describe('Of those firing'),
});
export type AlarmSummary = z.infer<typeof AlarmSummary>;

const reading = { service: 'alerts', method: 'GET', access: 'alarms:read' } as const;
const handling = {
  service: 'alerts',
  method: 'POST',
  access: 'alarms:handle',
  params: IdParams,
  response: AlarmEvidence,
} as const;

export const alarmRoutes = {
  listAlarms: defineRoute({
    ...reading,
    path: '/api/v1/alarms',
    summary: 'List alarms',
    query: AlarmQuery,
    response: pageOf(Alarm),
  }),
  getAlarmSummary: defineRoute({
    ...reading,
    path: '/api/v1/alarms/summary',
    summary: 'Count open alarms',
    query: z.object({ siteId: Id.optional() }),
    response: AlarmSummary,
  }),
  getAlarm: defineRoute({
    ...reading,
    path: '/api/v1/alarms/{id}',
    summary: 'Read an alarm with its evidence',
    params: IdParams,
    response: AlarmEvidence,
  }),
  acknowledgeAlarm: defineRoute({
    ...handling,
    path: '/api/v1/alarms/{id}/acknowledgement',
    summary: 'Take an alarm on, which stops its reminders and escalation. Afterwards, this adds a note',
    body: AlarmNote,
  }),
  snoozeAlarm: defineRoute({
    ...handling,
    path: '/api/v1/alarms/{id}/snooze',
    summary: "Pause a firing alarm's reminders and escalation; it reminds when the time is up",
    body: z.strictObject({
      minutes: z
        .int()
        .min(1)
        .max(24 * 60),
    }),
  }),
};

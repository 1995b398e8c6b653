import { z } from 'zod';
import { Action } from '../alerts/actions.ts';
import { Alarm, AlarmNote } from '../alerts/alarms.ts';
import { MessageEstimate, OnCallGap } from '../alerts/insight.ts';
import { Severity } from '../alerts/severity.ts';
import { Id, Instant } from '../common/values.ts';
import { DisplayAlarm, DisplaySeries, DisplayState } from '../content/screens.ts';
import { LetterRecipient } from '../notifications/letters.ts';
import type { ServiceName, StatefulServiceName } from './services.ts';

/** What one service asks another and waits for. No alarm may depend on an answer. */
export interface QuestionContract<
  Request extends z.ZodType = z.ZodType,
  Reply extends z.ZodType = z.ZodType,
> {
  /** `<answering service>.<what about>` */
  type: `${StatefulServiceName}.${string}`;
  askedBy: readonly ServiceName[];
  request: Request;
  reply: Reply;
}

function defineQuestion<Request extends z.ZodType, Reply extends z.ZodType>(
  contract: QuestionContract<Request, Reply>,
): QuestionContract<Request, Reply> {
  return contract;
}

/** Keeps a reply well inside one NATS message. */
export const MAX_HISTORY_READINGS = 20_000;

/** Each series' newest readings in a period, as live evaluation saw them, and the one before the period. */
export const AskHistory = defineQuestion({
  type: 'telemetry.history',
  askedBy: ['alerts'],
  request: z.object({
    series: z.array(z.object({ sensorId: Id, kind: z.string(), fromMicros: z.int(), beforeMicros: z.int() })),
    limit: z.int().describe('For each'),
  }),
  // In the order asked, and each oldest first. Telemetry wrote them, and a parse per reading is too dear.
  reply: z.custom<[atMicros: number, value: number][][]>(Array.isArray),
});

const Announcing = z.object({ severity: Severity, kind: z.string().nullable(), actions: z.array(Action) });

export const AskMessageEstimate = defineQuestion({
  type: 'notifications.estimate',
  askedBy: ['alerts'],
  request: Announcing.extend({
    companyId: Id,
    alarms: z.array(
      z.object({ siteId: Id.nullable(), firedMs: z.number(), resolvedMs: z.number().nullable() }),
    ),
  }),
  reply: MessageEstimate,
});

export const AskReach = defineQuestion({
  type: 'notifications.reach',
  askedBy: ['alerts'],
  request: z.object({
    companyId: Id,
    rules: z.array(Announcing.extend({ id: Id, siteIds: z.array(Id.nullable()) })),
  }),
  reply: z.object({ unheardRuleIds: z.array(Id) }),
});

export const AskOnCallGaps = defineQuestion({
  type: 'notifications.on-call-gaps',
  askedBy: ['alerts'],
  request: z.object({ companyId: Id, siteIds: z.array(Id.nullable()) }),
  reply: z.array(OnCallGap),
});

/** Which of these ids, each after its type, the company does not have. */
export const AskUnknownRecipients = defineQuestion({
  type: 'notifications.unknown-recipients',
  askedBy: ['alerts', 'telemetry'],
  request: z.object({ companyId: Id, keys: z.array(z.string()) }),
  reply: z.array(z.string()),
});

/** Reads an alarm for the holder of a link, and with `acknowledgement` acknowledges it in their name. */
export const AskLinkedAlarm = defineQuestion({
  type: 'alerts.linked-alarm',
  askedBy: ['notifications'],
  request: z.object({
    companyId: Id,
    alarmId: Id,
    siteIds: z.array(Id).nullable().default(null).describe('Those that its holder is limited to'),
    acknowledgement: AlarmNote.extend({ userId: Id.nullable(), name: z.string() }).optional(),
  }),
  reply: Alarm.nullable(),
});

/** Asked each time, so that no other service keeps a name that its owner has erased. The erased are left out. */
export const AskPeople = defineQuestion({
  type: 'identity.people',
  askedBy: ['content', 'billing'],
  request: z.object({ userIds: z.array(Id).max(1000) }),
  reply: z.array(
    z.object({ id: Id, name: z.string(), address: z.string().describe('E-mail, or else phone') }),
  ),
});

/** What a screen's code shows now. `clientAddress` counts a wrong one; edge leaves it out once a code is in. */
export const AskDisplay = defineQuestion({
  type: 'content.display',
  askedBy: ['edge'],
  request: z.object({ code: z.string(), clientAddress: z.string().optional() }),
  reply: z.discriminatedUnion('type', [
    z.object({ type: z.literal('shown'), companyId: Id, gatewayIds: z.array(Id), state: DisplayState }),
    z.object({ type: z.enum(['noSuchScreen', 'rateLimited']) }),
  ]),
});

export const AskDisplaySeries = defineQuestion({
  type: 'telemetry.display-series',
  askedBy: ['content'],
  request: z.object({ sensorIds: z.array(Id) }),
  reply: z.array(DisplaySeries),
});

/** Those of these sensors, and those that say that one of these gateways is dead. */
const AlarmsOn = z.object({ sensorIds: z.array(Id), gatewayIds: z.array(Id) });

export const AskOpenAlarms = defineQuestion({
  type: 'alerts.open-alarms',
  askedBy: ['content'],
  request: AlarmsOn.extend({ companyId: Id }),
  reply: z.array(DisplayAlarm.extend({ gatewayId: Id, sensorId: Id.nullable() })),
});

export const AlarmRecord = Alarm.extend({
  notes: z
    .array(z.object({ by: z.string(), cause: z.string(), action: z.string() }))
    .describe('The first and the newest'),
  notesLeftOut: z.int(),
});
export type AlarmRecord = z.infer<typeof AlarmRecord>;

/** A page of the real alarms that were open at some time in a period, in the order of their ids. */
export const AskAlarmRecords = defineQuestion({
  type: 'alerts.alarm-records',
  askedBy: ['telemetry'],
  request: z.object({
    companyId: Id,
    siteIds: z.array(Id).nullable(),
    on: AlarmsOn.optional(),
    from: Instant,
    to: Instant,
    afterId: Id.optional(),
  }),
  reply: z.array(AlarmRecord).describe('Empty past the last'),
});

/** Where requests go, which contract is in force, and how many demos were asked for since a time. */
export const AskSalesDesk = defineQuestion({
  type: 'content.sales-desk',
  askedBy: ['billing'],
  request: z.object({ since: Instant.optional() }),
  reply: z.object({ recipient: LetterRecipient, contractRevision: z.int(), demoRequests: z.int() }),
});

export const QUESTIONS: readonly QuestionContract[] = [
  AskHistory,
  AskMessageEstimate,
  AskReach,
  AskOnCallGaps,
  AskUnknownRecipients,
  AskLinkedAlarm,
  AskPeople,
  AskDisplay,
  AskDisplaySeries,
  AskOpenAlarms,
  AskAlarmRecords,
  AskSalesDesk,
];

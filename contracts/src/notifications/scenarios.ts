import { z } from 'zod';
import { SEVERITIES, Severity } from '../alerts/severity.ts';
import { Id, IdParams, Instant, Name, TimeZone } from '../common/values.ts';
import { TimeOfDay, WeeklyWindow } from '../common/weekly-window.ts';
import { Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { SiteLimit } from '../identity/access.ts';
import { AddressChannel, PersonChannel, TestResult } from './channels.ts';

const shifts = z
  .array(WeeklyWindow)
  .max(14)
  .default([])
  .describe("In the scenario's zone. With none, always");
const FALLBACK = 'Used if one of the channels fails';

export const Recipient = z
  .discriminatedUnion('type', [
    z.strictObject({
      type: z.literal('member'),
      id: Id,
      channels: z.array(PersonChannel).min(1).max(PersonChannel.options.length),
      fallback: PersonChannel.nullable().default(null).describe(FALLBACK),
      shifts,
    }),
    z.strictObject({
      type: z.literal('contact'),
      id: Id,
      channels: z.array(AddressChannel).min(1).max(2),
      fallback: AddressChannel.nullable().default(null).describe(FALLBACK),
      shifts,
    }),
    z.strictObject({ type: z.literal('webhook'), id: Id }),
  ])
  .meta({ id: 'Recipient' });
export type Recipient = z.infer<typeof Recipient>;

export const QuietHours = z
  .strictObject({ from: TimeOfDay, to: TimeOfDay })
  .refine(({ from, to }) => from !== to, { path: ['to'], message: 'Must differ from the start' })
  .describe("In each person's zone. E-mail, SMS and push wait for their end, unless critical, smoke or gas");
export type QuietHours = z.infer<typeof QuietHours>;

const Recipients = z.array(Recipient).min(1).max(100);

const EscalationStep = z.strictObject({
  afterMinutes: z
    .number()
    .min(0.1)
    .max(24 * 60)
    .describe('Since the alarm was raised; 0.5 is thirty seconds'),
  recipients: z.array(Recipient),
});

export const ScenarioDetails = z.strictObject({
  name: Name,
  active: z.boolean().default(true),
  severities: z
    .array(Severity)
    .max(SEVERITIES.length)
    .default([...SEVERITIES])
    .describe('The alarms that it takes by itself. A rule can also name it'),
  siteIds: SiteLimit.default(null),
  timeZone: TimeZone,
  quietHours: QuietHours.nullable().default(null),
  recipients: Recipients,
  escalation: z
    .array(EscalationStep.extend({ recipients: Recipients }))
    .max(5)
    .default([])
    .describe('Who else is told, if nobody has acknowledged the alarm by then'),
});
export type ScenarioDetails = z.infer<typeof ScenarioDetails>;

/** Its last recipient may have left since it was saved. */
export const ScenarioFacts = z.object({
  ...ScenarioDetails.shape,
  recipients: z.array(Recipient),
  escalation: z.array(EscalationStep),
});

export const Scenario = ScenarioFacts.extend({ id: Id, createdAt: Instant }).meta({ id: 'Scenario' });
export type Scenario = z.infer<typeof Scenario>;

export const NamedQuery = PageQuery.extend({ search: Search, sort: sortBy(['name', 'createdAt'], 'name') });
export type NamedQuery = z.infer<typeof NamedQuery>;

export const PossibleRecipient = z.object({
  id: Id,
  type: z.enum(['member', 'contact', 'webhook']),
  name: z.string().describe('Or their address, if they gave no name'),
  reachableBy: z.array(z.enum([...PersonChannel.options, 'webhook'])).describe('SMS needs a verified number'),
  siteIds: SiteLimit.describe('A member is told only of their own sites'),
});
export type PossibleRecipient = z.infer<typeof PossibleRecipient>;

const managing = { service: 'notifications', access: 'notifications:manage' } as const;

export const scenarioRoutes = {
  listScenarios: defineRoute({
    ...managing,
    method: 'GET',
    path: '/api/v1/scenarios',
    summary: 'List notification scenarios',
    query: NamedQuery,
    response: pageOf(Scenario),
  }),
  getScenario: defineRoute({
    ...managing,
    method: 'GET',
    path: '/api/v1/scenarios/{id}',
    summary: 'Read a scenario',
    params: IdParams,
    response: Scenario,
  }),
  createScenario: defineRoute({
    ...managing,
    method: 'POST',
    path: '/api/v1/scenarios',
    summary: 'Say who is told of which alarms, how and when',
    body: ScenarioDetails,
    status: 201,
    response: Scenario,
  }),
  updateScenario: defineRoute({
    ...managing,
    method: 'PUT',
    path: '/api/v1/scenarios/{id}',
    summary: 'Change a scenario',
    params: IdParams,
    body: ScenarioDetails,
    response: Scenario,
  }),
  deleteScenario: defineRoute({
    ...managing,
    method: 'DELETE',
    path: '/api/v1/scenarios/{id}',
    summary: 'Delete a scenario',
    params: IdParams,
    status: 204,
  }),
  testScenario: defineRoute({
    ...managing,
    method: 'POST',
    path: '/api/v1/scenarios/{id}/test',
    summary: 'Send a test to everyone in a scenario now, whatever their shifts',
    params: IdParams,
    status: 202,
    response: TestResult,
  }),
  listPossibleRecipients: defineRoute({
    ...managing,
    method: 'GET',
    path: '/api/v1/recipients',
    summary: 'List the members, contacts and webhooks that can be told, by name',
    query: PageQuery.extend({ search: Search }),
    response: pageOf(PossibleRecipient),
  }),
};

import { z } from 'zod';
import { EmailAddress, Id, Instant, Language, Name } from '../common/values.ts';
import { SiteFilter } from '../devices/fleet.ts';
import { Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { KindName } from '../telemetry/readings.ts';
import { Severity } from './severity.ts';

export const MAX_HOLD_SECONDS = 7 * 24 * 60 * 60;

export const Condition = z
  .strictObject({
    type: z.enum(['above', 'below']),
    value: z.number().describe('The limit; a reading equal to it is in order'),
  })
  .meta({ id: 'Condition' });
export type Condition = z.infer<typeof Condition>;

export const Action = z.strictObject({
  type: z.literal('email'),
  to: EmailAddress,
  language: Language.optional().describe(
    'Otherwise that of the member or contact who has the address, or Turkish',
  ),
});
export type Action = z.infer<typeof Action>;

export const CreateRule = z.strictObject({
  name: Name,
  sensorId: Id,
  kind: KindName,
  condition: Condition,
  forSeconds: z
    .int()
    .min(0)
    .max(MAX_HOLD_SECONDS)
    .default(0)
    .describe('How long the condition must hold before the alarm is raised'),
  severity: Severity.default('warning'),
  actions: z.array(Action).max(20),
});
export type CreateRule = z.infer<typeof CreateRule>;

export const Rule = z
  .object({
    id: Id,
    name: z.string(),
    gatewayId: Id,
    gatewayName: z.string(),
    siteId: Id.nullable(),
    sensorId: Id,
    sensorName: z.string(),
    kind: z.string(),
    condition: Condition.loose(),
    forSeconds: z.int(),
    severity: Severity,
    actions: z.array(z.object({ type: z.literal('email'), to: z.string(), language: Language.optional() })),
    createdAt: Instant,
  })
  .meta({ id: 'Rule' });
export type Rule = z.infer<typeof Rule>;

export const RuleQuery = PageQuery.extend({
  siteId: Id.optional(),
  gatewayId: Id.optional(),
  sensorId: Id.optional(),
  search: Search,
  sort: sortBy(['name', 'createdAt'], '-createdAt'),
});
export type RuleQuery = z.infer<typeof RuleQuery>;

export const RuleSummary = z.object({ total: z.int(), firing: z.int() });
export type RuleSummary = z.infer<typeof RuleSummary>;

export const ruleRoutes = {
  createRule: defineRoute({
    service: 'alerts',
    method: 'POST',
    path: '/api/v1/rules',
    summary: 'Create a rule; it judges every reading from now on',
    access: 'rules:write',
    body: CreateRule,
    status: 201,
    response: Rule,
  }),
  getRuleSummary: defineRoute({
    service: 'alerts',
    method: 'GET',
    path: '/api/v1/rules/summary',
    summary: 'Count rules, and those whose alarm is open',
    access: 'rules:read',
    query: SiteFilter,
    response: RuleSummary,
  }),
  listRules: defineRoute({
    service: 'alerts',
    method: 'GET',
    path: '/api/v1/rules',
    summary: 'List rules',
    access: 'rules:read',
    query: RuleQuery,
    response: pageOf(Rule),
  }),
};

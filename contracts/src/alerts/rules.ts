import { z } from 'zod';
import { Id, IdParams, Instant, Name } from '../common/values.ts';
import { WeeklyWindow } from '../common/weekly-window.ts';
import { SiteFilter } from '../devices/fleet.ts';
import { Flag, Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { KindName } from '../telemetry/readings.ts';
import { Action } from './actions.ts';
import { Condition, MAX_HOLD_SECONDS } from './conditions.ts';
import { Severity } from './severity.ts';

export const Scope = z.enum(['sensor', 'gateway', 'site', 'company']);
export type Scope = z.infer<typeof Scope>;

export const RuleDetails = z.strictObject({
  name: Name,
  active: z.boolean().default(true),
  scope: Scope.default('sensor').describe(
    'Beyond one sensor, every sensor there that reports the kind, also later ones',
  ),
  sensorId: Id.nullable().default(null).describe("Of these three, only the scope's own counts"),
  gatewayId: Id.nullable().default(null),
  siteId: Id.nullable().default(null),
  kind: KindName.nullable().default(null).describe('Null only for `offline`'),
  condition: Condition,
  forSeconds: z
    .int()
    .min(0)
    .max(MAX_HOLD_SECONDS)
    .default(0)
    .describe('How long the condition must hold before the alarm is raised'),
  hysteresis: z
    .number()
    .min(0)
    .default(0)
    .describe('How far back from its limit a value must come to end the alarm'),
  severity: Severity.default('warning'),
  schedule: WeeklyWindow.nullable()
    .default(null)
    .describe("When it may raise an alarm, in each site's zone. Null means always"),
  remindEveryMinutes: z
    .int()
    .min(1)
    .max(24 * 60)
    .nullable()
    .default(30)
    .describe('Until it is acknowledged. Null means never'),
  actions: z.array(Action).max(20),
});
export type RuleDetails = z.infer<typeof RuleDetails>;

/** If not, saving one over the other closes its open alarms. A new name, severity or action leaves them open. */
export function judgesAlike(one: Omit<RuleDetails, 'actions'>, other: Omit<RuleDetails, 'actions'>): boolean {
  const judgingOf = (rule: typeof one): string => {
    const { scope, kind, forSeconds, hysteresis } = rule;
    const targetId = scope === 'company' ? null : rule[`${scope}Id`];
    // Parsing puts keys in one order.
    const shapes = [Condition.parse(rule.condition), WeeklyWindow.nullable().parse(rule.schedule)];
    return JSON.stringify([scope, targetId, kind, forSeconds, hysteresis, shapes]);
  };
  return judgingOf(one) === judgingOf(other);
}

export const Rule = z
  .object({
    id: Id,
    ...RuleDetails.shape,
    sensorName: z.string().nullable(),
    gatewayId: Id.nullable().describe("Also a sensor's"),
    gatewayName: z.string().nullable(),
    siteId: Id.nullable().describe("Also a gateway's or sensor's"),
    siteName: z.string().nullable(),
    watching: z.int().describe('Sensors, or gateways for `offline`'),
    openAlarms: z.int(),
    createdAt: Instant,
  })
  .meta({ id: 'Rule' });
export type Rule = z.infer<typeof Rule>;

export const RuleQuery = PageQuery.extend({
  siteId: Id.optional().describe("Also the whole company's"),
  gatewayId: Id.optional(),
  sensorId: Id.optional().describe('Also the wider rules that watch it'),
  scope: Scope.optional(),
  active: Flag.optional(),
  search: Search,
  sort: sortBy(['name', 'createdAt'], '-createdAt'),
});
export type RuleQuery = z.infer<typeof RuleQuery>;

export const RuleSummary = z.object({ total: z.int(), firing: z.int() });
export type RuleSummary = z.infer<typeof RuleSummary>;

const reading = { service: 'alerts', method: 'GET', access: 'rules:read' } as const;
const changing = {
  service: 'alerts',
  path: '/api/v1/rules/{id}',
  access: 'rules:write',
  params: IdParams,
} as const;

export const ruleRoutes = {
  createRule: defineRoute({
    service: 'alerts',
    method: 'POST',
    path: '/api/v1/rules',
    summary: 'Create a rule; if its condition is already true, it fires',
    access: 'rules:write',
    body: RuleDetails,
    status: 201,
    response: Rule,
  }),
  updateRule: defineRoute({
    ...changing,
    method: 'PUT',
    summary: 'Change a rule; if it now judges differently, its open alarms are closed and it starts afresh',
    body: RuleDetails,
    response: Rule,
  }),
  switchRule: defineRoute({
    ...changing,
    method: 'PATCH',
    summary: 'Activate a rule, or deactivate it and close its open alarms',
    body: z.strictObject({ active: z.boolean() }),
    response: Rule,
  }),
  deleteRule: defineRoute({
    ...changing,
    method: 'DELETE',
    summary: 'Delete a rule and close its open alarms; past alarms stay',
    status: 204,
  }),
  getRuleSummary: defineRoute({
    ...reading,
    path: '/api/v1/rules/summary',
    summary: 'Count rules, and those with an open alarm',
    query: SiteFilter,
    response: RuleSummary,
  }),
  getRule: defineRoute({
    ...reading,
    path: '/api/v1/rules/{id}',
    summary: 'Read a rule',
    params: IdParams,
    response: Rule,
  }),
  listRules: defineRoute({
    ...reading,
    path: '/api/v1/rules',
    summary: 'List rules',
    query: RuleQuery,
    response: pageOf(Rule),
  }),
};

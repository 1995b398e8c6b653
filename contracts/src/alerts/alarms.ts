import { z } from 'zod';
import { Id, Instant } from '../common/values.ts';
import { Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { Rule } from './rules.ts';

export const AlarmState = z.enum(['firing', 'acknowledged', 'resolved']);
export type AlarmState = z.infer<typeof AlarmState>;

export const Alarm = Rule.pick({
  gatewayId: true,
  gatewayName: true,
  sensorId: true,
  sensorName: true,
  kind: true,
  condition: true,
  severity: true,
})
  .extend({
    id: Id,
    ruleId: Id,
    ruleName: z.string(),
    state: AlarmState,
    test: z.boolean().describe('Raised by a test reading, and resolved at once'),
    value: z.number().describe('The reading that raised it'),
    firedAt: Instant,
    resolvedAt: Instant.nullable(),
  })
  .meta({ id: 'Alarm' });
export type Alarm = z.infer<typeof Alarm>;

export const AlarmQuery = PageQuery.extend({
  ruleId: Id.optional(),
  siteId: Id.optional(),
  gatewayId: Id.optional(),
  state: AlarmState.optional(),
  search: Search,
  sort: sortBy(['ruleName', 'firedAt'], '-firedAt'),
});
export type AlarmQuery = z.infer<typeof AlarmQuery>;

export const alarmRoutes = {
  listAlarms: defineRoute({
    service: 'alerts',
    method: 'GET',
    path: '/api/v1/alarms',
    summary: 'List alarms',
    access: 'alarms:read',
    query: AlarmQuery,
    response: pageOf(Alarm),
  }),
};

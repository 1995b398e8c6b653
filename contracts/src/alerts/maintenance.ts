import { z } from 'zod';
import { Id, IdParams, Instant, Name } from '../common/values.ts';
import { WeeklyWindow } from '../common/weekly-window.ts';
import { Flag } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { RuleDetails } from './rules.ts';

export const MaintenanceDetails = RuleDetails.pick({
  scope: true,
  sensorId: true,
  gatewayId: true,
  siteId: true,
}).extend({
  name: Name,
  startsAt: Instant.optional().describe('Now, unless it is later'),
  endsAt: Instant.nullable().default(null).describe('Null means until it is ended by hand'),
  weekly: WeeklyWindow.nullable()
    .default(null)
    .describe("If given, only at these times between the two, in each site's zone"),
  silencesSafety: z.boolean().default(false).describe('Smoke, gas and leak alarms too'),
});
export type MaintenanceDetails = z.infer<typeof MaintenanceDetails>;

export const MaintenanceWindow = z
  .object({
    id: Id,
    ...MaintenanceDetails.shape,
    startsAt: Instant,
    targetName: z.string().nullable().describe('Of its sensor, gateway or site'),
    state: z.enum(['planned', 'open', 'ended']).describe('A recurring one is `planned` between its times'),
  })
  .meta({ id: 'MaintenanceWindow' });
export type MaintenanceWindow = z.infer<typeof MaintenanceWindow>;

export const MaintenanceQuery = PageQuery.extend({ ended: Flag.optional() });
export type MaintenanceQuery = z.infer<typeof MaintenanceQuery>;

export const maintenanceRoutes = {
  listMaintenance: defineRoute({
    service: 'alerts',
    method: 'GET',
    path: '/api/v1/maintenance-windows',
    summary: 'List maintenance windows, newest first',
    access: 'rules:read',
    query: MaintenanceQuery,
    response: pageOf(MaintenanceWindow),
  }),
  planMaintenance: defineRoute({
    service: 'alerts',
    method: 'POST',
    path: '/api/v1/maintenance-windows',
    summary: 'Hold new alarms back for a time; what is still wrong when it ends fires then',
    access: 'rules:write',
    body: MaintenanceDetails,
    status: 201,
    response: MaintenanceWindow,
  }),
  endMaintenance: defineRoute({
    service: 'alerts',
    method: 'POST',
    path: '/api/v1/maintenance-windows/{id}/end',
    summary: 'End a window now, or call it off. It stays on record',
    access: 'rules:write',
    params: IdParams,
    response: MaintenanceWindow,
  }),
};

import { z } from 'zod';
import { Id, IdParams, Instant, line } from '../common/values.ts';
import { GatewayStatus, Presence } from '../devices/gateways.ts';
import { Flag, Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { Role } from '../identity/access.ts';
import { AuditEntry, AuditQuery } from '../identity/audit.ts';

// What staff see across companies, from the services that own it.

export const CompanyState = z.enum(['active', 'suspended', 'closed']);

export const ListedCompany = z.object({
  id: Id,
  name: z.string(),
  timeZone: z.string(),
  state: CompanyState,
  members: z.int(),
  sites: z.int(),
  createdAt: Instant,
});
export type ListedCompany = z.infer<typeof ListedCompany>;

export const CompanyOverview = ListedCompany.extend({
  suspensionReason: z.string().nullable(),
  siteList: z.array(z.object({ id: Id, name: z.string(), timeZone: z.string() })),
});
export type CompanyOverview = z.infer<typeof CompanyOverview>;

export const ListedCompanyQuery = PageQuery.extend({
  state: CompanyState.optional(),
  search: Search,
  sort: sortBy(['name', 'members', 'createdAt'], 'name'),
});
export type ListedCompanyQuery = z.infer<typeof ListedCompanyQuery>;

export const ListedUser = z.object({
  id: Id,
  name: z.string(),
  address: z.string().describe('E-mail, or else phone'),
  staff: z.boolean(),
  banned: z.boolean(),
  companies: z.array(z.object({ id: Id, name: z.string(), role: Role })),
  lastSignInAt: Instant.nullable(),
  createdAt: Instant,
});
export type ListedUser = z.infer<typeof ListedUser>;

export const ListedUserQuery = PageQuery.extend({
  companyId: Id.optional(),
  staff: Flag.optional(),
  search: Search,
  sort: sortBy(['address', 'createdAt'], 'address'),
});
export type ListedUserQuery = z.infer<typeof ListedUserQuery>;

export const StaffAction = AuditEntry.extend({ companyName: z.string().nullable() });
export type StaffAction = z.infer<typeof StaffAction>;

export const StaffActionQuery = AuditQuery.pick({
  limit: true,
  cursor: true,
  type: true,
  from: true,
  to: true,
}).extend({ search: Search });
export type StaffActionQuery = z.infer<typeof StaffActionQuery>;

export const ListedGateway = z.object({
  id: Id,
  name: z.string(),
  code: z.string(),
  companyId: Id,
  companyName: z.string(),
  siteName: z.string().nullable(),
  status: GatewayStatus,
  presence: Presence,
  sensorCount: z.int(),
  lastSeenAt: Instant.nullable(),
  createdAt: Instant,
});
export type ListedGateway = z.infer<typeof ListedGateway>;

export const ListedGatewayQuery = PageQuery.extend({
  companyId: Id.optional(),
  status: GatewayStatus.optional(),
  presence: Presence.optional(),
  search: Search,
  sort: sortBy(['name', 'companyName', 'createdAt'], 'companyName'),
});
export type ListedGatewayQuery = z.infer<typeof ListedGatewayQuery>;

export const CompanyFleet = z
  .object({
    id: Id,
    companyName: z.string(),
    gateways: z.int(),
    online: z.int(),
    down: z.int().describe('Offline or not reporting'),
    neverHeard: z.int(),
  })
  .describe('Its active gateways');
export type CompanyFleet = z.infer<typeof CompanyFleet>;

export const FleetState = z.enum(['down', 'well']);

export const CompanyFleetQuery = PageQuery.extend({
  state: FleetState.optional().describe('With some gateway down, or with none'),
  search: Search,
  sort: sortBy(['companyName', 'gateways', 'down'], '-down'),
});
export type CompanyFleetQuery = z.infer<typeof CompanyFleetQuery>;

export const CompanySmsUse = z.object({
  id: Id,
  companyName: z.string(),
  segments: z.int(),
  cap: z.int().describe("Today's"),
});
export type CompanySmsUse = z.infer<typeof CompanySmsUse>;

export const CompanySmsUseQuery = PageQuery.extend({
  month: z
    .string()
    .regex(/^2\d{3}-(0[1-9]|1[0-2])$/, 'Must be a month such as 2026-03')
    .optional()
    .describe("In each company's zone; else the present one"),
  search: Search,
  sort: sortBy(['companyName', 'segments'], '-segments'),
});
export type CompanySmsUseQuery = z.infer<typeof CompanySmsUseQuery>;

const reading = { method: 'GET', access: 'staff' } as const;
const suspension = {
  service: 'identity',
  access: 'staff',
  path: '/api/v1/admin/companies/{id}/suspension',
  params: IdParams,
  response: CompanyOverview,
} as const;

export const overviewRoutes = {
  listAllCompanies: defineRoute({
    ...reading,
    service: 'identity',
    path: '/api/v1/admin/companies',
    summary: 'List every company',
    query: ListedCompanyQuery,
    response: pageOf(ListedCompany),
  }),
  getCompanyOverview: defineRoute({
    ...reading,
    service: 'identity',
    path: '/api/v1/admin/companies/{id}',
    summary: 'Read any company, with its sites',
    params: IdParams,
    response: CompanyOverview,
  }),
  suspendCompany: defineRoute({
    ...suspension,
    method: 'PUT',
    summary:
      'Keep a company from adding or changing gateways, sites, screens, reports and files. Its alarms go on',
    body: z.strictObject({ reason: line(300).min(1).describe('Is mailed to its admins') }),
  }),
  reinstateCompany: defineRoute({ ...suspension, method: 'DELETE', summary: 'End a suspension' }),
  listAllUsers: defineRoute({
    ...reading,
    service: 'identity',
    path: '/api/v1/admin/users',
    summary: 'List every user, with their companies',
    query: ListedUserQuery,
    response: pageOf(ListedUser),
  }),
  listStaffActions: defineRoute({
    ...reading,
    service: 'identity',
    path: '/api/v1/admin/audit',
    summary: "List what staff and the operator's key have changed, newest first",
    query: StaffActionQuery,
    response: pageOf(StaffAction),
  }),
  listAllGateways: defineRoute({
    ...reading,
    service: 'devices',
    path: '/api/v1/admin/gateways',
    summary: "List every company's gateways",
    query: ListedGatewayQuery,
    response: pageOf(ListedGateway),
  }),
  listFleetHealth: defineRoute({
    ...reading,
    service: 'devices',
    path: '/api/v1/admin/fleet-health',
    summary: "Count each company's gateways by how they are doing",
    query: CompanyFleetQuery,
    response: pageOf(CompanyFleet),
  }),
  listSmsUse: defineRoute({
    ...reading,
    service: 'notifications',
    path: '/api/v1/admin/sms-use',
    summary: 'List the companies that sent SMS in a month',
    query: CompanySmsUseQuery,
    response: pageOf(CompanySmsUse),
  }),
};

import { z } from 'zod';
import { Id, Name, TimeZone } from '../common/values.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { CompanyBar, Role, SiteLimit } from './access.ts';

export const DEFAULT_TIME_ZONE = 'Europe/Istanbul';

export const CreateCompany = z.strictObject({
  name: Name,
  timeZone: TimeZone.default(DEFAULT_TIME_ZONE).describe('Messages give times in this zone'),
});
export type CreateCompany = z.infer<typeof CreateCompany>;

export const CompanySettings = z.strictObject({
  name: Name,
  timeZone: TimeZone,
  requiresSecondFactor: z.boolean(),
});
export type CompanySettings = z.infer<typeof CompanySettings>;

export const Company = z
  .object({
    id: Id,
    name: z.string(),
    timeZone: z.string(),
    requiresSecondFactor: z.boolean(),
    suspended: z.boolean().describe('By staff. It can then add nothing, and its alarms go on'),
    role: Role.describe("The caller's"),
    siteIds: SiteLimit,
    barredBy: CompanyBar.nullable().describe('Why this session cannot enter it, if it cannot'),
  })
  .meta({ id: 'Company' });
export type Company = z.infer<typeof Company>;

const identity = { service: 'identity' } as const;

export const companyRoutes = {
  createCompany: defineRoute({
    ...identity,
    method: 'POST',
    path: '/api/v1/companies',
    summary: 'Create a company owned by the caller',
    access: 'user',
    body: CreateCompany,
    status: 201,
    response: Company,
  }),
  listCompanies: defineRoute({
    ...identity,
    method: 'GET',
    path: '/api/v1/companies',
    summary: "List the caller's companies",
    access: 'user',
    query: PageQuery,
    response: pageOf(Company),
  }),
  updateCompany: defineRoute({
    ...identity,
    method: 'PATCH',
    path: '/api/v1/company',
    summary: 'Change the company that the caller acts in',
    access: 'company:write',
    body: CompanySettings.partial(),
    status: 204,
  }),
};

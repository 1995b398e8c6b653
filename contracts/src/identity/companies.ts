import { z } from 'zod';
import { Id, Name, TimeZone } from '../common/values.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { Role } from './access.ts';

export const CreateCompany = z.strictObject({
  name: Name,
  timeZone: TimeZone.default('Europe/Istanbul').describe('Messages give times in this zone'),
});
export type CreateCompany = z.infer<typeof CreateCompany>;

export const Company = z
  .object({ id: Id, name: z.string(), timeZone: z.string(), role: Role.describe("The caller's role") })
  .meta({ id: 'Company' });
export type Company = z.infer<typeof Company>;

export const companyRoutes = {
  createCompany: defineRoute({
    service: 'identity',
    method: 'POST',
    path: '/api/v1/companies',
    summary: 'Create a company owned by the caller; refresh the session to act in it',
    access: 'user',
    body: CreateCompany,
    status: 201,
    response: Company,
  }),
  listCompanies: defineRoute({
    service: 'identity',
    method: 'GET',
    path: '/api/v1/companies',
    summary: "List the caller's companies",
    access: 'user',
    query: PageQuery,
    response: pageOf(Company),
  }),
};

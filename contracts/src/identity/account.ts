import { z } from 'zod';
import { Id, IdParams, Instant } from '../common/values.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { AuditEntry } from './audit.ts';
import { AuthUser, Password } from './auth-shapes.ts';
import { Company } from './companies.ts';

export const AccountSession = z
  .object({
    id: Id,
    current: z.boolean(),
    methods: z.array(z.string()).describe('How it signed in'),
    userAgent: z.string(),
    address: z.string().describe('The IP address that it signed in from'),
    signedInAt: Instant,
    refreshedAt: Instant,
  })
  .meta({ id: 'AccountSession' });
export type AccountSession = z.infer<typeof AccountSession>;

export const AccountExport = z.object({
  exportedAt: Instant,
  user: AuthUser,
  companies: z.array(Company),
  sessions: z.array(AccountSession),
  actions: z.array(AuditEntry).describe('What the user did, as the audit trail has it'),
});
export type AccountExport = z.infer<typeof AccountExport>;

export const ProofOfPresence = z.strictObject({
  password: Password.optional(),
  nonce: z.string().max(64).optional().describe('The code that `/auth/v1/reauthenticate` sent'),
});
export type ProofOfPresence = z.infer<typeof ProofOfPresence>;

const own = { service: 'identity', access: 'user' } as const;

export const accountRoutes = {
  listSessions: defineRoute({
    ...own,
    method: 'GET',
    path: '/api/v1/account/sessions',
    summary: "List the caller's sessions",
    query: PageQuery,
    response: pageOf(AccountSession),
  }),
  endSession: defineRoute({
    ...own,
    method: 'DELETE',
    path: '/api/v1/account/sessions/{id}',
    summary: "End one of the caller's sessions",
    params: IdParams,
    status: 204,
  }),
  exportAccount: defineRoute({
    ...own,
    method: 'GET',
    path: '/api/v1/account/export',
    summary: 'Read all that identity keeps about the caller',
    response: AccountExport,
  }),
  deleteAccount: defineRoute({
    ...own,
    method: 'POST',
    path: '/api/v1/account/deletion',
    summary: "Erase the caller's account, and close each company that has no other member",
    body: ProofOfPresence,
    status: 204,
  }),
};

import { z } from 'zod';
import { DEFAULT_LANGUAGE, EmailAddress, Id, IdParams, Instant, Language, Name } from '../common/values.ts';
import { Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { Role, SiteLimit } from './access.ts';
import { Password } from './auth-shapes.ts';

export const MemberAccess = z.strictObject({ role: Role, siteIds: SiteLimit.default(null) });
export type MemberAccess = z.infer<typeof MemberAccess>;

export const CompanyMember = z
  .object({
    id: Id.describe('The user'),
    name: z.string().describe('Empty if they gave none'),
    address: z.string().describe('Their e-mail address, or else their phone number'),
    role: Role,
    siteIds: SiteLimit,
    hasSecondFactor: z.boolean(),
    joinedAt: Instant,
  })
  .meta({ id: 'Member' });
export type CompanyMember = z.infer<typeof CompanyMember>;

export const MemberQuery = PageQuery.extend({
  search: Search,
  sort: sortBy(['name', 'address', 'joinedAt'], 'joinedAt'),
});
export type MemberQuery = z.infer<typeof MemberQuery>;

export const Invite = MemberAccess.extend({
  email: EmailAddress,
  language: Language.default(DEFAULT_LANGUAGE),
});
export type Invite = z.infer<typeof Invite>;

export const Invitation = z
  .object({ id: Id, email: z.string(), role: Role, siteIds: SiteLimit, expiresAt: Instant })
  .meta({ id: 'Invitation' });
export type Invitation = z.infer<typeof Invitation>;

const InvitationToken = z.strictObject({
  token: z.string().max(255).describe('From the link in the e-mail'),
});

export const InvitationOffer = z.object({
  companyId: Id,
  companyName: z.string(),
  email: z.string(),
  role: Role,
  needsPassword: z.boolean().describe('The address has no account yet'),
});
export type InvitationOffer = z.infer<typeof InvitationOffer>;

export const AcceptInvitation = InvitationToken.extend({
  password: Password.optional(),
  fullName: Name.optional(),
});
export type AcceptInvitation = z.infer<typeof AcceptInvitation>;

const managing = { service: 'identity', access: 'members:manage' } as const;
const byToken = { service: 'identity', access: 'public', method: 'POST' } as const;

export const memberRoutes = {
  listMembers: defineRoute({
    ...managing,
    method: 'GET',
    path: '/api/v1/members',
    summary: 'List members',
    query: MemberQuery,
    response: pageOf(CompanyMember),
  }),
  updateMember: defineRoute({
    ...managing,
    method: 'PUT',
    path: '/api/v1/members/{id}',
    summary: "Change a member's role and sites; only an owner makes or changes an owner",
    params: IdParams,
    body: MemberAccess,
    status: 204,
  }),
  removeMember: defineRoute({
    ...managing,
    method: 'DELETE',
    path: '/api/v1/members/{id}',
    summary: 'Remove a member, unless they are the last owner',
    params: IdParams,
    status: 204,
  }),
  listInvitations: defineRoute({
    ...managing,
    method: 'GET',
    path: '/api/v1/invitations',
    summary: 'List open invitations',
    query: PageQuery,
    response: pageOf(Invitation),
  }),
  createInvitation: defineRoute({
    ...managing,
    method: 'POST',
    path: '/api/v1/invitations',
    summary: 'Invite someone by e-mail; it replaces an earlier invitation to that address',
    body: Invite,
    status: 201,
    response: Invitation,
  }),
  revokeInvitation: defineRoute({
    ...managing,
    method: 'DELETE',
    path: '/api/v1/invitations/{id}',
    summary: 'Withdraw an invitation',
    params: IdParams,
    status: 204,
  }),
  previewInvitation: defineRoute({
    ...byToken,
    path: '/api/v1/invitations/preview',
    summary: 'Read what an invitation offers',
    body: InvitationToken,
    response: InvitationOffer,
  }),
  acceptInvitation: defineRoute({
    ...byToken,
    path: '/api/v1/invitations/acceptance',
    summary: 'Join; an address with no account gets one. It signs nobody in',
    body: AcceptInvitation,
    status: 204,
  }),
};

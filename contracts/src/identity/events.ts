import { z } from 'zod';
import { Id, Instant, Language } from '../common/values.ts';
import { defineEvent } from '../messaging/event.ts';
import { Role, SiteLimit } from './access.ts';
import { SsoSettings } from './sso.ts';

const Nothing = z.object({});

export const UserRegistered = defineEvent({
  type: 'identity.user.registered',
  summary: 'A user was created. Their addresses and password are in no event.',
  data: z.object({ staff: z.boolean() }),
});

export const UserStaffChanged = defineEvent({
  type: 'identity.user.staff-changed',
  summary: 'A user became staff, or stopped being.',
  data: z.object({ staff: z.boolean() }),
});

export const AccountChange = z.enum([
  'email',
  'phone',
  'password',
  'profile',
  'ban',
  'factor-added',
  'factor-removed',
  'identity-linked',
  'identity-unlinked',
]);
export type AccountChange = z.infer<typeof AccountChange>;

export const UserChanged = defineEvent({
  type: 'identity.user.changed',
  summary: 'A part of an account changed.',
  data: z.object({ what: AccountChange }),
});

export const UserErased = defineEvent({
  type: 'identity.user.erased',
  summary: 'An account was erased. Only its id remains.',
  data: Nothing,
});

export const CompanyCreated = defineEvent({
  type: 'identity.company.created',
  summary: 'A company was created.',
  data: z.object({ name: z.string(), timeZone: z.string(), language: Language.describe("Its founder's") }),
});

export const CompanyChanged = defineEvent({
  type: 'identity.company.changed',
  summary: "A company's settings changed.",
  data: z.object({ name: z.string(), timeZone: z.string(), requiresSecondFactor: z.boolean() }),
});

export const CompanyClosed = defineEvent({
  type: 'identity.company.closed',
  summary: "A company's only member erased their account. Nobody can enter it again.",
  data: Nothing,
});

export const CompanySuspended = defineEvent({
  type: 'identity.company.suspended',
  summary: 'Staff suspended a company. Their reason is not in the event.',
  data: Nothing,
});

export const CompanyReinstated = defineEvent({
  type: 'identity.company.reinstated',
  summary: "A company's suspension ended.",
  data: Nothing,
});

const Access = z.object({ userId: Id, role: Role, siteIds: SiteLimit });

export const MemberAdded = defineEvent({
  type: 'identity.company.member-added',
  summary: 'A user joined a company.',
  data: Access,
});

export const MemberChanged = defineEvent({
  type: 'identity.company.member-changed',
  summary: "A member's role or sites changed.",
  data: Access,
});

export const MemberRemoved = defineEvent({
  type: 'identity.company.member-removed',
  summary: 'A member left or was removed.',
  data: z.object({ userId: Id }),
});

export const SsoConfigured = defineEvent({
  type: 'identity.sso.configured',
  summary: 'Single sign-on was set up or changed.',
  data: z.object(SsoSettings.shape),
});

export const SsoDomainVerified = defineEvent({
  type: 'identity.sso.domain-verified',
  summary: "The domain's TXT record was found.",
  data: z.object({ domain: z.string() }),
});

export const SsoRemoved = defineEvent({
  type: 'identity.sso.removed',
  summary: 'Single sign-on was turned off.',
  data: Nothing,
});

const SiteFacts = z.object({ name: z.string(), timeZone: z.string() });

export const SiteCreated = defineEvent({
  type: 'identity.site.created',
  summary: "A site was created. Its address may be somebody's home, so it is in no event.",
  data: SiteFacts,
});

export const SiteChanged = defineEvent({
  type: 'identity.site.changed',
  summary: 'A site changed.',
  data: SiteFacts,
});

export const SiteDeleted = defineEvent({
  type: 'identity.site.deleted',
  summary: 'A site was deleted.',
  data: Nothing,
});

export const InvitationSent = defineEvent({
  type: 'identity.invitation.sent',
  summary: 'Someone was invited. Their address is not in the event.',
  data: z.object({ role: Role, siteIds: SiteLimit, expiresAt: Instant }),
});

export const InvitationAccepted = defineEvent({
  type: 'identity.invitation.accepted',
  summary: 'An invitation was used.',
  data: z.object({ userId: Id }),
});

export const InvitationRevoked = defineEvent({
  type: 'identity.invitation.revoked',
  summary: 'An invitation was withdrawn or replaced.',
  data: Nothing,
});

export const ApiKeyCreated = defineEvent({
  type: 'identity.api-key.created',
  summary: 'An API key was created. Its secret is not in the event.',
  data: z.object({
    name: z.string(),
    scopes: z.array(z.string()),
    siteIds: SiteLimit,
    expiresAt: Instant.nullable(),
  }),
});

export const ApiKeyRevoked = defineEvent({
  type: 'identity.api-key.revoked',
  summary: 'An API key was revoked.',
  data: Nothing,
});

export const userEvents = [UserRegistered, UserStaffChanged, UserChanged, UserErased];
export const companyEvents = [
  CompanyCreated,
  CompanyChanged,
  CompanyClosed,
  CompanySuspended,
  CompanyReinstated,
  MemberAdded,
  MemberChanged,
  MemberRemoved,
];
export const ssoEvents = [SsoConfigured, SsoDomainVerified, SsoRemoved];
export const siteEvents = [SiteCreated, SiteChanged, SiteDeleted];
export const invitationEvents = [InvitationSent, InvitationAccepted, InvitationRevoked];
export const apiKeyEvents = [ApiKeyCreated, ApiKeyRevoked];

export const identityEvents = [
  ...userEvents,
  ...companyEvents,
  ...ssoEvents,
  ...siteEvents,
  ...invitationEvents,
  ...apiKeyEvents,
];

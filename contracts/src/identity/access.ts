import { z } from 'zod';
import { Id, Instant } from '../common/values.ts';

/** From least to most powerful; each role may do all that the ones before it may. */
export const ROLES = ['viewer', 'operator', 'admin', 'owner'] as const;
export const Role = z.enum(ROLES);
export type Role = z.infer<typeof Role>;

/** These reach only the caller's sites, if they are limited to some. An API key can be given them. */
const SITE_PERMISSIONS = {
  'sites:read': 'viewer',
  'gateways:read': 'viewer',
  'gateways:write': 'admin',
  'commands:send': 'operator',
  'tests:send': 'operator',
  'readings:read': 'viewer',
  'rules:read': 'viewer',
  'rules:write': 'admin',
  'alarms:read': 'viewer',
  'alarms:handle': 'operator',
  'deliveries:read': 'operator',
  'deliveries:retry': 'operator',
  'changes:watch': 'viewer',
  'screens:read': 'viewer',
  'screens:write': 'admin',
  'reports:read': 'viewer',
  'reports:write': 'admin',
  'support:use': 'viewer',
  'files:read': 'viewer',
  'files:write': 'operator',
  'buckets:manage': 'admin',
} as const satisfies Record<string, Role>;

/** With any of these a member could widen their own access, so one who is limited to sites has none. */
const COMPANY_PERMISSIONS = {
  'sites:write': 'admin',
  'members:manage': 'admin',
  'api-keys:manage': 'admin',
  'notifications:manage': 'admin',
  'audit:read': 'admin',
  'company:write': 'owner',
  'sso:manage': 'owner',
  'billing:manage': 'owner',
} as const satisfies Record<string, Role>;

const LOWEST_ROLE = { ...SITE_PERMISSIONS, ...COMPANY_PERMISSIONS };
export type Permission = keyof typeof LOWEST_ROLE;
export const PERMISSIONS = Object.keys(LOWEST_ROLE) as Permission[];

/** What a suspended company may not do. Nothing here is needed to get, handle or tune an alarm, to pay, or to leave. */
export const WITHHELD_IN_SUSPENSION: readonly Permission[] = [
  'gateways:write',
  'sites:write',
  'screens:write',
  'reports:write',
  'files:write',
  'buckets:manage',
];

export const ApiKeyScope = z.literal(Object.keys(SITE_PERMISSIONS) as (keyof typeof SITE_PERMISSIONS)[]);
export type ApiKeyScope = z.infer<typeof ApiKeyScope>;

/**
 * Who may call a route: anyone; any `session`, even one that still owes its second factor; a `user` who
 * does not; `staff` or the operator's key; a `gateway`, whose credentials the route itself has checked;
 * or a member or API key that has the permission.
 */
export type Access = 'public' | 'session' | 'user' | 'staff' | 'gateway' | Permission;

export function roleAllows(role: Role, permission: Permission): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(LOWEST_ROLE[permission]);
}

export const SiteLimit = z
  .array(Id)
  .min(1)
  .max(500)
  .overwrite((ids) => [...new Set(ids)])
  .nullable()
  .describe('Null means every site');
export type SiteLimit = z.infer<typeof SiteLimit>;

export const Membership = z.object({ id: Id.describe('The company'), role: Role, siteIds: SiteLimit });
export type Membership = z.infer<typeof Membership>;

export function permissionsOf({ role, siteIds }: Pick<Membership, 'role' | 'siteIds'>): Permission[] {
  return PERMISSIONS.filter(
    (permission) => roleAllows(role, permission) && (siteIds === null || permission in SITE_PERMISSIONS),
  );
}

/** For display: services ask identity what holds now. Users can write `user_metadata`, but not this. */
export const AppMetadata = z.looseObject({
  provider: z.string(),
  providers: z.array(z.string()),
  staff: z.boolean(),
  companies: z.array(Membership.pick({ id: true, role: true })),
  sso_company_id: Id.optional().describe('Set in a single-sign-on session, which reaches only that company'),
});
export type AppMetadata = z.infer<typeof AppMetadata>;

export const TOKEN_AUDIENCE = 'authenticated';
export const TOKEN_ALGORITHM = 'ES256';
export const API_KEY_PREFIX = 'vlv_';

export function tokenIssuerAt(publicUrl: string): string {
  return new URL('/auth/v1', publicUrl).href;
}

export const AssuranceLevel = z.enum(['aal1', 'aal2']);
export type AssuranceLevel = z.infer<typeof AssuranceLevel>;

/** The claims that services rely on. */
export const AccessTokenClaims = z.object({ sub: Id, exp: z.number(), session_id: Id, aal: AssuranceLevel });
export type AccessTokenClaims = z.infer<typeof AccessTokenClaims>;

/** What a service asks identity, having verified a token or hashed an API key. */
export const GrantRequest = z.discriminatedUnion('type', [
  z.object({ type: z.literal('session'), sessionId: Id, aal: AssuranceLevel }),
  z.object({ type: z.literal('api-key'), secretHash: z.string() }),
]);
export type GrantRequest = z.infer<typeof GrantRequest>;

export const CompanyBar = z.enum(['second_factor_required', 'sso_required']);
export type CompanyBar = z.infer<typeof CompanyBar>;

export const SessionGrant = z.object({
  type: z.literal('session'),
  userId: Id,
  sessionId: Id,
  owesChallenge: z.boolean().describe('The user has a second factor that this session has not passed'),
  ssoCompanyId: Id.nullable(),
  staff: z.enum(['no', 'needs-second-factor', 'yes']),
  companies: z.array(Membership.extend({ barredBy: CompanyBar.nullable(), suspended: z.boolean() })),
});
export type SessionGrant = z.infer<typeof SessionGrant>;

export const ApiKeyGrant = z.object({
  type: z.literal('api-key'),
  keyId: Id,
  companyId: Id,
  scopes: z.array(z.string()),
  siteIds: SiteLimit,
  suspended: z.boolean(),
  expiresAt: Instant.nullable(),
});
export type ApiKeyGrant = z.infer<typeof ApiKeyGrant>;

/** What holds at this moment. */
export const Grant = z.discriminatedUnion('type', [
  SessionGrant,
  ApiKeyGrant,
  z.object({ type: z.literal('revoked') }),
]);
export type Grant = z.infer<typeof Grant>;

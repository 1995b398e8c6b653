import {
  type Actor,
  type ApiKeyGrant,
  type Permission,
  permissionsOf,
  type Role,
  type SessionGrant,
  type SiteLimit,
  WITHHELD_IN_SUSPENSION,
} from '@valvur/contracts';
import { DomainError } from '../errors/domain-error.ts';

export type SignedInUser = SessionGrant;

/** A user or an API key, acting in one company. */
export interface Member {
  actor: Actor;
  companyId: string;
  siteIds: SiteLimit;
  permissions: readonly string[];
  /** Null for an API key. */
  role: Role | null;
  suspended: boolean;
}

/** What a member may see. A service that acts for a whole company makes one of its own. */
export type Reach = Pick<Member, 'companyId' | 'siteIds'>;

/** The caller in the company that they named, or else in their first. */
export function asMember(grant: SessionGrant | ApiKeyGrant, named: string | undefined): Member {
  const wanted = named?.toLowerCase();
  if (grant.type === 'api-key') {
    const { keyId, companyId, siteIds, scopes, suspended } = grant;
    if (wanted && wanted !== companyId) throw new DomainError('company_not_found');
    return {
      actor: { type: 'api-key', id: keyId },
      companyId,
      siteIds,
      permissions: scopes,
      role: null,
      suspended,
    };
  }

  assertChallengePassed(grant);
  const membership = wanted ? grant.companies.find(({ id }) => id === wanted) : grant.companies[0];
  if (!membership) throw new DomainError(wanted ? 'company_not_found' : 'no_company');
  if (membership.barredBy) throw new DomainError(membership.barredBy);
  return {
    actor: { type: 'user', id: grant.userId },
    companyId: membership.id,
    siteIds: membership.siteIds,
    permissions: permissionsOf(membership),
    role: membership.role,
    suspended: membership.suspended,
  };
}

export function assertChallengePassed(user: SignedInUser): void {
  if (user.owesChallenge) throw new DomainError('second_factor_required');
}

export function requirePermission(member: Member, permission: Permission): void {
  if (!member.permissions.includes(permission)) {
    throw new DomainError('forbidden', `This needs the permission ${permission}`);
  }
  if (member.suspended && WITHHELD_IN_SUSPENSION.includes(permission))
    throw new DomainError('company_suspended');
}

/** What has no site is seen only by those who are not limited to sites. */
export function reachesSite({ siteIds }: Member, siteId: string | null): boolean {
  return siteIds === null || (siteId !== null && siteIds.includes(siteId));
}

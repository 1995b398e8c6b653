import { type Membership, type Permission, type Role, roleAllows } from '@valvur/contracts';
import { DomainError } from '../errors/domain-error.ts';

export interface SignedInUser {
  userId: string;
  sessionId: string;
  expiresAt: Date;
  companies: Membership[];
}

/** A user acting in one company. */
export interface Member extends SignedInUser {
  companyId: string;
  role: Role;
}

/** The user in the company that they named, or else in their first. */
export function asMember(user: SignedInUser, companyId: string | undefined): Member {
  const membership = companyId
    ? user.companies.find(({ id }) => id === companyId.toLowerCase())
    : user.companies[0];
  if (!membership) throw new DomainError(companyId ? 'company_not_found' : 'no_company');
  return { ...user, companyId: membership.id, role: membership.role };
}

export function requirePermission(member: Member, permission: Permission): void {
  if (!roleAllows(member.role, permission)) {
    throw new DomainError('forbidden', `The role ${member.role} lacks the permission ${permission}`);
  }
}

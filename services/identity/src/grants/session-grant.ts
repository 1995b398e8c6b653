import type { AssuranceLevel, CompanyBar, Membership, SessionGrant } from '@valvur/contracts';

export interface SessionFacts {
  userId: string;
  sessionId: string;
  aal: AssuranceLevel;
  ssoCompanyId: string | null;
  hasFactor: boolean;
  staff: boolean;
}

export interface MembershipFacts extends Membership {
  requiresSecondFactor: boolean;
  requiresSso: boolean;
  suspended: boolean;
}

/** What a session may reach. */
export function sessionGrant(
  session: SessionFacts,
  memberships: MembershipFacts[],
  staffNeedSecondFactor: boolean,
): SessionGrant {
  const { userId, sessionId, aal, ssoCompanyId } = session;
  const owesChallenge = session.hasFactor && aal === 'aal1';
  const staffMayEnter = !owesChallenge && (aal === 'aal2' || !staffNeedSecondFactor);
  const staff = staffMayEnter ? 'yes' : 'needs-second-factor';
  return {
    type: 'session',
    userId,
    sessionId,
    ssoCompanyId,
    owesChallenge,
    staff: session.staff && !ssoCompanyId ? staff : 'no',
    companies: memberships
      .filter(({ id }) => !ssoCompanyId || id === ssoCompanyId)
      .map((membership) => ({
        id: membership.id,
        // Whoever runs the provider can sign in as everyone at the domain, an owner too.
        role: ssoCompanyId && membership.role === 'owner' ? 'admin' : membership.role,
        siteIds: membership.siteIds,
        suspended: membership.suspended,
        barredBy: barOf(session, membership),
      })),
  };
}

function barOf({ aal, ssoCompanyId }: SessionFacts, membership: MembershipFacts): CompanyBar | null {
  // The company's own provider decides how strongly its people sign in.
  if (ssoCompanyId) return null;
  // Owners can always get in to mend a broken provider.
  if (membership.requiresSso && membership.role !== 'owner') return 'sso_required';
  return membership.requiresSecondFactor && aal === 'aal1' ? 'second_factor_required' : null;
}

import type { Session as AuthSession, Factor, UserIdentity } from '@supabase/auth-js';
import { AppMetadata, AssuranceLevel, TimeZone } from '@valvur/contracts';
import { z } from 'zod';

export interface User {
  id: string;
  /** Empty if there is none, as are `phone` and `name`. */
  email: string;
  phone: string;
  name: string;
  timeZone: string | undefined;
  /** The platform's own role, which opens the admin area. */
  isStaff: boolean;
  /** Set in a single-sign-on session, which reaches only that company and cannot change credentials. */
  ssoCompanyId: string | undefined;
  identities: UserIdentity[];
  /** The verified ones. */
  factors: Factor[];
  hasPassedSecondFactor: boolean;
}

/** Users can write anything here. */
const Profile = z.object({
  full_name: z.string().catch(''),
  time_zone: TimeZone.optional().catch(undefined),
});

const Claims = z.object({ aal: AssuranceLevel });

export function userOf({ user, access_token: token }: AuthSession): User {
  const access = AppMetadata.safeParse(user.app_metadata).data;
  const profile = Profile.parse({ ...user.user_metadata });
  return {
    id: user.id,
    email: user.email ?? '',
    phone: user.phone ? `+${user.phone}` : '',
    name: profile.full_name,
    timeZone: profile.time_zone,
    isStaff: access?.staff ?? false,
    ssoCompanyId: access?.sso_company_id,
    identities: user.identities ?? [],
    factors: user.factors?.filter(({ status }) => status === 'verified') ?? [],
    hasPassedSecondFactor: assuranceOf(token) === 'aal2',
  };
}

/** The auth client tells this only asynchronously, and a guard must know while it renders. */
function assuranceOf(token: string): AssuranceLevel {
  try {
    const [, payload = ''] = token.split('.');
    return Claims.parse(JSON.parse(atob(payload.replaceAll('-', '+').replaceAll('_', '/')))).aal;
  } catch {
    return 'aal1';
  }
}

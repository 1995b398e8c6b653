import type { SignedInUser } from '@valvur/kit';
import { AuthError } from '../auth-errors/auth-error.ts';

/** A company's provider can sign in as each of its people, so its sessions must not get hold of their accounts. */
export function assertMayChangeCredentials(caller: SignedInUser): void {
  if (caller.ssoCompanyId) throw new AuthError('user_sso_managed');
  if (caller.owesChallenge) throw new AuthError('insufficient_aal');
}

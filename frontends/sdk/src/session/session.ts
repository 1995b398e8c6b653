import { type GoTrueClient, isAuthRetryableFetchError, type Session as AuthSession } from '@supabase/auth-js';
import { Store } from '../platform/store.ts';
import type { Credentials } from './credentials.ts';
import { type User, userOf } from './user.ts';

interface SignedIn {
  status: 'signed-in';
  user: User;
  token: string;
  /** Changes with whatever decides what can be seen: the user, their way in, and their second factor. */
  reach: string;
}

export type SessionState = { status: 'loading' } | { status: 'signed-out' } | SignedIn;

/** Who is signed in. Storage, refreshing and keeping tabs in step are the auth client's. */
export class Session implements Credentials {
  readonly state = new Store<SessionState>({ status: 'loading' });
  /** For the shell's sign-in and account pages. */
  readonly auth: GoTrueClient;

  constructor(auth: GoTrueClient) {
    this.auth = auth;
    auth.onAuthStateChange((_event, session) => this.state.set(stateOf(session)));
  }

  /** Ends this browser's session only, so that a wall screen stays on when its owner logs out at home. */
  async signOut(): Promise<void> {
    const { error } = await this.auth.signOut({ scope: 'local' });
    if (error) throw error;
  }

  /** Asks the server who is signed in, since a stored session may have been ended elsewhere. */
  async fetchAddress(): Promise<string> {
    const { data, error } = await this.auth.getUser();
    if (error) throw error;
    return data.user.email || `+${data.user.phone}`;
  }

  async token(): Promise<string | undefined> {
    const { data } = await this.auth.getSession();
    return data.session?.access_token;
  }

  async renew(): Promise<string | undefined> {
    const { data, error } = await this.auth.refreshSession();
    // The auth client keeps a revoked session until its token expires; we know already that it is useless.
    if (error && !isAuthRetryableFetchError(error)) await this.abandon();
    return data.session?.access_token;
  }

  async abandon(): Promise<void> {
    await this.auth.signOut({ scope: 'local' });
  }
}

function stateOf(session: AuthSession | null): SessionState {
  if (!session) return { status: 'signed-out' };
  const user = userOf(session);
  const reach = [user.id, user.ssoCompanyId, user.hasPassedSecondFactor].join(' ');
  return { status: 'signed-in', user, token: session.access_token, reach };
}

import { type GoTrueClient, isAuthRetryableFetchError, type Session as AuthSession } from '@supabase/auth-js';
import { AppMetadata, type Membership } from '@valvur/contracts';
import { Store } from '../platform/store.ts';
import type { Credentials } from './credentials.ts';

export interface User {
  id: string;
  email: string;
  /** The company that the user acts in: their first. */
  company: Membership | undefined;
  /** The platform's own role, which opens the admin area. */
  isStaff: boolean;
}

export type SessionState =
  | { status: 'loading' }
  | { status: 'signed-out' }
  | {
      status: 'signed-in';
      user: User;
      token: string;
      /** Changes when another user or another way in decides what can be seen. */ reach: string;
    };

export type SignInResult = 'ok' | 'invalid_credentials' | 'rate_limited' | 'unreachable' | 'refused';

/** Who is signed in. Storage, refreshing and keeping tabs in step are the auth client's. */
export class Session implements Credentials {
  readonly state = new Store<SessionState>({ status: 'loading' });
  readonly #auth: GoTrueClient;

  constructor(auth: GoTrueClient) {
    this.#auth = auth;
    auth.onAuthStateChange((_event, session) => this.state.set(stateOf(session)));
  }

  async signIn(email: string, password: string): Promise<SignInResult> {
    const { error } = await this.#auth.signInWithPassword({ email, password });
    if (!error) return 'ok';
    if (isAuthRetryableFetchError(error)) return 'unreachable';
    if (error.status === 429) return 'rate_limited';
    return error.code === 'invalid_credentials' ? 'invalid_credentials' : 'refused';
  }

  /** Ends this browser's session only, so that a wall screen stays on when its owner logs out at home. */
  async signOut(): Promise<void> {
    const { error } = await this.#auth.signOut({ scope: 'local' });
    if (error) throw error;
  }

  /** Asks the server who is signed in, since a stored session may have been ended elsewhere. */
  async fetchEmail(): Promise<string | undefined> {
    const { data, error } = await this.#auth.getUser();
    if (error) throw error;
    return data.user.email;
  }

  async token(): Promise<string | undefined> {
    const { data } = await this.#auth.getSession();
    return data.session?.access_token;
  }

  async renew(): Promise<string | undefined> {
    const { data, error } = await this.#auth.refreshSession();
    // The auth client keeps a revoked session until its token expires; we know already that it is useless.
    if (error && !isAuthRetryableFetchError(error)) await this.#auth.signOut({ scope: 'local' });
    return data.session?.access_token;
  }
}

function stateOf(session: AuthSession | null): SessionState {
  if (!session) return { status: 'signed-out' };
  const { id, email = '', app_metadata: metadata } = session.user;
  const access = AppMetadata.safeParse(metadata).data;
  const user = { id, email, company: access?.companies[0], isStaff: access?.staff ?? false };
  return { status: 'signed-in', user, token: session.access_token, reach: `${id} ${access?.sso_company_id}` };
}

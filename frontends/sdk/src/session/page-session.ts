import { createAuthClient } from './auth-client.ts';
import { Session } from './session.ts';
import { SESSION_STORAGE_KEY } from './stored-session.ts';

let session: Session | undefined;

/** The page's one session, made on first use. Two auth clients would race to refresh the same token. */
export function pageSession(origin: string): Session {
  session ??= new Session(createAuthClient({ url: origin, key: SESSION_STORAGE_KEY }));
  return session;
}

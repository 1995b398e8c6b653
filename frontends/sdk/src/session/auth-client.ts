import { AuthClient, type GoTrueClient } from '@supabase/auth-js';

export interface AuthClientOptions {
  /** The product's origin. */
  url: string;
  /** What the session is stored under. Identity itself needs no API key from a browser. */
  key: string;
}

/** The two set-up errors are worded as clients of this API know them. */
export function createAuthClient({ url, key }: AuthClientOptions): GoTrueClient {
  if (!url.trim()) throw new Error('supabaseUrl is required.');
  if (!key.trim()) throw new Error('supabaseKey is required.');
  return new AuthClient({
    url: new URL('/auth/v1', url).href,
    storageKey: key,
    flowType: 'pkce',
    // Each return from a mail or a provider has a page of its own, which reads its address.
    detectSessionInUrl: false,
  });
}

import type { Provider, SignInWithOAuthCredentials } from '@supabase/auth-js';
import type { Language } from '@valvur/contracts';
import { pathTo } from '@valvur/sdk';

/** For signing in with a provider and for linking one. Both come back to the same page. */
export function providerRequest(
  name: string,
  language: Language,
  returnQuery: string,
): SignInWithOAuthCredentials {
  const redirectTo = location.origin + pathTo(language, 'providerReturn') + returnQuery;
  // The client's type lists its maker's providers; ours are named by the operator.
  return { provider: name as Provider, options: { redirectTo, queryParams: { ui_locales: language } } };
}

import type { Language, SsoClient } from '@valvur/contracts';
import Keycloak from 'keycloak-js';
import { Refusal } from '../auth/failures.ts';

interface IdToken {
  token: string;
  nonce: string | undefined;
}

/** The token that the provider has just sent back. If there is none yet, the browser leaves to get one. */
export async function obtainIdToken(
  { issuer, clientId }: SsoClient,
  language: Language,
): Promise<IdToken | undefined> {
  if (!isSecureContext) throw new Refusal('insecure_context');
  const keycloak = new Keycloak({ clientId, oidcProvider: issuer });
  const redirectUri = location.origin + location.pathname + location.search;
  try {
    await keycloak.init({ checkLoginIframe: false, redirectUri, scope: 'openid email profile' });
    const { idToken: token, idTokenParsed } = keycloak;
    if (token) return { token, nonce: idTokenParsed?.nonce };
    // Replacing this page keeps Back from bouncing to the provider again.
    location.replace(await keycloak.createLoginUrl({ locale: language }));
    return undefined;
  } catch (error) {
    console.warn("The company's provider failed", error);
    throw new Refusal('bad_oauth_callback');
  }
}

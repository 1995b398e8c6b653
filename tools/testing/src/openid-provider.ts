import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { freePort } from '@valvur/servers';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import type { Configuration } from 'oidc-provider';

export interface Person {
  readonly email: string;
  readonly email_verified?: boolean;
  readonly name?: string;
  readonly groups?: readonly string[];
}

export interface TestOpenIdProvider {
  readonly issuer: string;
  /** Of the public client, for a company's single sign-on. Identity needs `ALLOW_PRIVATE_SSO_ISSUERS=true`. */
  readonly ssoClientId: string;
  /** For identity's `OPENID_PROVIDERS` setting: one provider, named `sample` and labelled "Sample ID". */
  readonly setting: string;
  /** Who is at the keyboard. The provider shows no page: it signs this person in and sends the browser back. */
  person: Person;
  /** An ID token for the public client, as it would issue one, with any claims changed. */
  readonly idToken: (claims?: Record<string, unknown>) => Promise<string>;
  readonly stop: () => void;
}

const SSO_CLIENT = 'valvur';
const OWN_CLIENT = { clientId: 'valvur-server', clientSecret: 'a-sample-secret' };

/** The real `oidc-provider` on loopback. It redirects to any address, since a stack's port is not known yet. */
export async function startOpenIdProvider(): Promise<TestOpenIdProvider> {
  const { Provider } = await import('oidc-provider');
  const port = await freePort();
  const issuer = `http://127.0.0.1:${port}`;
  const { privateKey } = await generateKeyPair('RS256', { extractable: true });
  const claimsNow = (): { sub: string } & Person => ({
    sub: `id-of-${handle.person.email}`,
    email_verified: true,
    ...handle.person,
  });
  const jwt = (claims: Record<string, unknown>): Promise<string> => {
    const iat = Math.floor(Date.now() / 1000);
    return new SignJWT({
      iss: issuer,
      aud: SSO_CLIENT,
      iat,
      exp: iat + 300,
      jti: randomUUID(),
      ...claimsNow(),
      ...claims,
    })
      .setProtectedHeader({ alg: 'RS256', kid: 'sample' })
      .sign(privateKey);
  };

  const provider = new Provider(issuer, {
    ...SETTINGS,
    jwks: { keys: [{ ...(await exportJWK(privateKey)), kid: 'sample' }] },
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ ...claimsNow() }) }),
  });
  provider.Client.prototype.redirectUriAllowed = () => true;
  provider.use(async (context, next) => {
    // Each sign-in is by whoever is at the keyboard now, not by the one before.
    context.req.headers.cookie = context.req.headers.cookie?.replaceAll(/_session[^;]*;?/g, '');
    if (context.path.startsWith('/interaction/')) {
      const { params } = await provider.interactionDetails(context.req, context.res);
      const accountId = claimsNow().sub;
      const grant = new provider.Grant({ accountId, clientId: String(params['client_id']) });
      grant.addOIDCScope(String(params['scope']));
      const result = { login: { accountId }, consent: { grantId: await grant.save() } };
      return context.redirect(await provider.interactionResult(context.req, context.res, result));
    }
    await next();
    // As Keycloak does, and keycloak-js needs: credentials across origins, and access tokens that are JWTs.
    if (!context.get('origin')) return;
    context.set({
      'access-control-allow-origin': context.get('origin'),
      'access-control-allow-credentials': 'true',
    });
    if (context.path === '/token' && context.status === 200) {
      Object.assign(context.body as object, { access_token: await jwt({}), refresh_token: await jwt({}) });
    }
  });

  const answer = provider.callback();
  const server = createServer((request, response) => void answer(request, response)).listen(
    port,
    '127.0.0.1',
  );
  await once(server, 'listening');
  const handle: TestOpenIdProvider = {
    issuer,
    ssoClientId: SSO_CLIENT,
    setting: JSON.stringify({ sample: { label: 'Sample ID', issuer, ...OWN_CLIENT } }),
    person: { email: 'someone@provider.example' },
    idToken: (claims = {}) => jwt(claims),
    stop: () => server.close().closeAllConnections(),
  };
  return handle;
}

const redirect_uris = ['http://127.0.0.1/'];
const TEN_MINUTES = 600;

const SETTINGS: Configuration = {
  clients: [
    { client_id: SSO_CLIENT, token_endpoint_auth_method: 'none', redirect_uris },
    {
      client_id: OWN_CLIENT.clientId,
      client_secret: OWN_CLIENT.clientSecret,
      token_endpoint_auth_method: 'client_secret_post',
      redirect_uris,
    },
  ],
  claims: {
    openid: ['sub', 'email', 'email_verified', 'name', 'groups'],
    email: ['email'],
    profile: ['name'],
  },
  conformIdTokenClaims: false,
  clientBasedCORS: () => true,
  cookies: { keys: ['sample'] },
  features: { devInteractions: { enabled: false } },
  ttl: {
    AccessToken: TEN_MINUTES,
    Grant: TEN_MINUTES,
    IdToken: TEN_MINUTES,
    Interaction: TEN_MINUTES,
    Session: TEN_MINUTES,
  },
};

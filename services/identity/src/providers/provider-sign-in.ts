import { hash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { type AuthorizeQuery, type AuthSession, linkTo, routes, type TokenRequest } from '@valvur/contracts';
import { type ClientInfo, CONFIG, Log, sameSecret } from '@valvur/kit';
import * as openid from 'openid-client';
import { AuthError } from '../auth-errors/auth-error.ts';
import type { IdentityConfig, OpenIdProvider } from '../config.ts';
import { allowedRedirect } from '../limits/redirects.ts';
import { SessionService } from '../sessions/session.service.ts';
import { IdTokens } from './id-tokens.ts';
import { Identities } from './identities.ts';
import { identityInClaims, type OutsideIdentity } from './outside-identity.ts';
import { ProviderFlows } from './provider-flows.ts';

/** Signing in with, or linking, an OpenID provider that the operator configured. */
@Injectable()
export class ProviderSignIn {
  private readonly discovered = new Map<string, openid.Configuration>();
  private readonly callbackUrl: string;

  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly flows: ProviderFlows,
    private readonly identities: Identities,
    private readonly idTokens: IdTokens,
    private readonly sessions: SessionService,
    private readonly log: Log,
  ) {
    this.callbackUrl = new URL(routes.finishAuthorization.path, config.PUBLIC_URL).href;
  }

  /** Returns the provider's page. */
  async begin(request: AuthorizeQuery, linkingSessionId?: string): Promise<string> {
    const provider = await this.discover(request.provider);
    const [nonce, verifier] = [openid.randomNonce(), openid.randomPKCECodeVerifier()];
    const { login_hint, prompt, ui_locales, scopes = '' } = request;
    const hints = Object.entries({ login_hint, prompt, ui_locales }).filter(
      (hint): hint is [string, string] => Boolean(hint[1]),
    );
    return openid.buildAuthorizationUrl(provider, {
      ...Object.fromEntries(hints),
      redirect_uri: this.callbackUrl,
      scope: `openid email profile ${scopes}`.trim(),
      state: await this.flows.keep('away', { request, linkingSessionId, nonce, verifier }),
      nonce,
      code_challenge: await openid.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
    }).href;
  }

  /** Returns where to send the browser: back to the page that began, with a code or an error. */
  async finish(state: string, queryString: string): Promise<string> {
    const flow = await this.flows.take('away', state);
    const back =
      allowedRedirect(flow?.request.redirect_to, this.config) ??
      linkTo(this.config.PUBLIC_URL, 'providerReturn');
    try {
      if (!flow) throw new AuthError('bad_oauth_state');
      const { request, linkingSessionId, nonce, verifier } = flow;
      const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
      const identity = await this.askProvider(request.provider, queryString, checks);
      back.searchParams.set('code', await this.flows.keep('back', { request, linkingSessionId, identity }));
    } catch (error) {
      if (!(error instanceof AuthError)) throw error;
      back.searchParams.set('error', 'access_denied');
      back.searchParams.set('error_code', error.code);
      back.searchParams.set('error_description', error.message);
    }
    return back.href;
  }

  /** Nothing is linked or created before this, so a flow that one person began cannot be finished by another. */
  async exchangeCode(
    { auth_code = '', code_verifier = '' }: TokenRequest,
    client: ClientInfo,
  ): Promise<AuthSession> {
    const flow = await this.flows.take('back', auth_code);
    if (!flow) throw new AuthError('flow_state_not_found');
    const { request, linkingSessionId, identity } = flow;
    const challenge =
      request.code_challenge_method === 's256' ? hash('sha256', code_verifier, 'base64url') : code_verifier;
    if (!sameSecret(challenge, request.code_challenge)) throw new AuthError('bad_code_verifier');

    if (!linkingSessionId) return this.sessions.open(await this.identities.signIn(identity), 'oauth', client);
    const session = await this.sessions.get(linkingSessionId);
    await this.identities.link(session.userId, identity);
    return this.sessions.tokensFor(session);
  }

  async withIdToken(request: TokenRequest, client: ClientInfo): Promise<AuthSession> {
    const { provider = '' } = request;
    const claims = await this.idTokens.verify({ ...this.settingsOf(provider), namedBy: 'operator' }, request);
    return this.sessions.open(
      await this.identities.signIn(identityInClaims(provider, claims)),
      'oauth',
      client,
    );
  }

  private async askProvider(
    name: string,
    queryString: string,
    checks: openid.AuthorizationCodeGrantChecks,
  ): Promise<OutsideIdentity> {
    const provider = await this.discover(name);
    try {
      const tokens = await openid.authorizationCodeGrant(
        provider,
        new URL(`${this.callbackUrl}?${queryString}`),
        checks,
      );
      const claims = tokens.claims();
      // Some providers give the address only when asked.
      const asksForMore = claims && !claims['email'] && provider.serverMetadata().userinfo_endpoint;
      const more = asksForMore ? await openid.fetchUserInfo(provider, tokens.access_token, claims.sub) : {};
      return identityInClaims(name, { ...more, ...claims });
    } catch (error) {
      this.log.warn({ provider: name, cause: String(error) }, 'A provider did not confirm a sign-in');
      throw new AuthError('bad_oauth_callback');
    }
  }

  private settingsOf(name: string): OpenIdProvider {
    const settings = new Map(Object.entries(this.config.OPENID_PROVIDERS)).get(name);
    if (!settings) throw new AuthError('oauth_provider_not_supported');
    return settings;
  }

  private async discover(name: string): Promise<openid.Configuration> {
    const { issuer, clientId, clientSecret } = this.settingsOf(name);
    const execute = issuer.startsWith('http:') ? [openid.allowInsecureRequests] : [];
    try {
      const provider =
        this.discovered.get(name) ??
        (await openid.discovery(new URL(issuer), clientId, clientSecret, undefined, {
          execute,
          timeout: 10,
        }));
      this.discovered.set(name, provider);
      return provider;
    } catch {
      throw new AuthError('unavailable', 'The provider cannot be reached');
    }
  }
}

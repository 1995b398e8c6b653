import { Controller, UseFilters } from '@nestjs/common';
import { type AuthSession, type KeySet, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Client, type ClientInfo, Input, Route, type SignedInUser } from '@valvur/kit';
import { AuthErrorFilter } from '../auth-errors/auth-error.filter.ts';
import { SigningKeys } from '../keys/signing-keys.ts';
import { RateLimits } from '../limits/rate-limits.ts';
import { ProviderSignIn } from '../providers/provider-sign-in.ts';
import { Web3SignIn } from '../providers/web3-sign-in.ts';
import { SsoSignIn } from '../sso/sso-sign-in.ts';
import { PasswordSignIn } from './password-sign-in.ts';
import { SessionService } from './session.service.ts';

@Controller()
@UseFilters(AuthErrorFilter)
export class SessionController {
  constructor(
    private readonly sessions: SessionService,
    private readonly passwords: PasswordSignIn,
    private readonly providers: ProviderSignIn,
    private readonly sso: SsoSignIn,
    private readonly web3: Web3SignIn,
    private readonly keys: SigningKeys,
    private readonly limits: RateLimits,
  ) {}

  @Route(routes.issueToken)
  async issueToken(
    @Client() client: ClientInfo,
    @Input() { query, body }: RouteInput<typeof routes.issueToken>,
  ): Promise<AuthSession> {
    // Not limited: the client takes a 429 here for the end of its session, and the token cannot be guessed.
    if (query.grant_type === 'refresh_token') return this.sessions.refresh(body.refresh_token);

    await this.limits.request(client);
    switch (query.grant_type) {
      case 'password':
        return this.passwords.signIn(body, client);
      case 'pkce':
        return this.providers.exchangeCode(body, client);
      case 'id_token':
        return body.provider?.startsWith('sso:')
          ? this.sso.signIn(body, client)
          : this.providers.withIdToken(body, client);
      case 'web3':
        return this.web3.signIn(body, client);
    }
  }

  @Route(routes.logOut)
  logOut(
    @Caller() caller: SignedInUser,
    @Input() { query }: RouteInput<typeof routes.logOut>,
  ): Promise<void> {
    return this.sessions.logOut(caller, query.scope);
  }

  @Route(routes.getKeySet)
  getKeySet(): Promise<KeySet> {
    return this.keys.publicKeys();
  }
}

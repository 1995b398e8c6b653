import { Inject, Injectable } from '@nestjs/common';
import type { AuthSession, LogoutScope } from '@valvur/contracts';
import { type ClientInfo, Clock, CONFIG, Database, newId, type SignedInUser, Vault } from '@valvur/kit';
import { AuthError } from '../auth-errors/auth-error.ts';
import type { IdentityConfig } from '../config.ts';
import { Accounts } from '../users/accounts.ts';
import { UserViews } from '../users/user-views.ts';
import { AccessTokens } from './access-tokens.ts';
import { readRefreshToken, type RefreshGrant, refreshTokenFor } from './refresh-token.ts';
import { judgeRefresh } from './rotation.ts';
import { type Session, type SignInMethod, unixSeconds } from './session.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

@Injectable()
export class SessionService {
  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly users: UserViews,
    private readonly accessTokens: AccessTokens,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  /** Every way of signing in ends here. */
  async open(
    userId: string,
    method: SignInMethod,
    client: ClientInfo,
    { ssoCompanyId = null, bySms = false }: Partial<Pick<Session, 'ssoCompanyId' | 'bySms'>> = {},
  ): Promise<AuthSession> {
    await this.assertNotBanned(userId);
    const { sql } = this.database;
    const now = this.clock.now();
    const [session] = await sql<[Session]>`
      insert into sessions (id, user_id, generation, aal, methods, sso_company_id, by_sms, user_agent, address, signed_in_at, refreshed_at)
      values (
        ${newId()}, ${userId}, 1, 'aal1', ${this.database.json([{ method, timestamp: unixSeconds(now) }])},
        ${ssoCompanyId}, ${bySms}, ${client.userAgent}, ${client.address}, ${now}, ${now}
      )
      returning *`;
    await sql`update accounts set last_sign_in_at = ${now} where user_id = ${userId}`;
    return this.tokensFor(session);
  }

  async refresh(refreshToken: string | undefined): Promise<AuthSession> {
    const grant = readRefreshToken(refreshToken ?? '', this.vault);
    if (!grant) throw new AuthError('refresh_token_not_found');
    const outcome = await this.database.transaction(() => this.rotate(grant));
    if (outcome instanceof AuthError) throw outcome;
    await this.assertNotBanned(outcome.userId);
    return this.tokensFor(outcome);
  }

  /**
   * A new session takes the old one's place, so that a refresh token that was copied before the
   * challenge does not become an aal2 one. The user's other sessions that never passed one end too.
   */
  raise(caller: SignedInUser, method: SignInMethod): Promise<AuthSession> {
    return this.database.transaction(async () => {
      const { sql } = this.database;
      const now = this.clock.now();
      const earlier = (await this.get(caller.sessionId)).methods.filter((used) => used.method !== method);
      const methods = [{ method, timestamp: unixSeconds(now) }, ...earlier];
      const [session] = await sql<Session[]>`
        update sessions
        set id = ${newId()}, aal = 'aal2', methods = ${this.database.json(methods)}, refreshed_at = ${now}
        where id = ${caller.sessionId}
        returning *`;
      if (!session) throw new AuthError('session_not_found');
      await sql`delete from sessions where user_id = ${caller.userId} and aal = 'aal1'`;
      return this.tokensFor(session);
    });
  }

  async get(sessionId: string): Promise<Session> {
    const [session] = await this.database.sql<Session[]>`select * from sessions where id = ${sessionId}`;
    if (!session) throw new AuthError('session_not_found');
    return session;
  }

  /** A single-sign-on session reaches only those of its own company, and one that owes its challenge only its like. */
  async logOut(
    { userId, sessionId, ssoCompanyId, owesChallenge }: SignedInUser,
    scope: LogoutScope,
  ): Promise<void> {
    const { sql } = this.database;
    const which = { global: sql``, local: sql`and id = ${sessionId}`, others: sql`and id <> ${sessionId}` };
    await sql`
      delete from sessions
      where user_id = ${userId} ${which[scope]}
        ${this.database.andEquals('aal', owesChallenge ? 'aal1' : undefined)}
        ${this.database.andEquals('sso_company_id', ssoCompanyId ?? undefined)}`;
  }

  async endAll(userId: string): Promise<void> {
    await this.database.sql`delete from sessions where user_id = ${userId}`;
  }

  private async assertNotBanned(userId: string): Promise<void> {
    const { bannedUntil } = await this.accounts.get(userId);
    if (bannedUntil && new Date(bannedUntil) > this.clock.now()) throw new AuthError('user_banned');
  }

  /** Returns a refusal instead of throwing it, so that the end of the session is committed. */
  private async rotate({ sessionId, generation }: RefreshGrant): Promise<Session | AuthError> {
    const { sql } = this.database;
    const [session] = await sql<Session[]>`select * from sessions where id = ${sessionId} for update`;
    if (!session) return new AuthError('refresh_token_not_found');

    const now = this.clock.now();
    const verdict = judgeRefresh({
      generation,
      currentGeneration: session.generation,
      msSinceRefresh: now.getTime() - Date.parse(session.refreshedAt),
      idleLimitMs: this.config.SESSION_IDLE_DAYS * DAY_MS,
    });
    switch (verdict) {
      case 'repeat-current':
        return session;
      case 'rotate':
        await sql`update sessions set generation = ${generation + 1}, refreshed_at = ${now} where id = ${sessionId}`;
        return { ...session, generation: generation + 1 };
      case 'reused':
      case 'expired':
        await sql`delete from sessions where id = ${sessionId}`;
        return new AuthError(verdict === 'reused' ? 'refresh_token_already_used' : 'session_expired');
    }
  }

  async tokensFor(session: Session): Promise<AuthSession> {
    const user = await this.users.of(session.userId, session.ssoCompanyId);
    return {
      ...(await this.accessTokens.issue(user, session)),
      refresh_token: refreshTokenFor({ sessionId: session.id, generation: session.generation }, this.vault),
      user,
    };
  }
}

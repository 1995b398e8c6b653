import { Inject, Injectable } from '@nestjs/common';
import type { AuthSession, LogoutScope, TokenRequest } from '@valvur/contracts';
import { Clock, CONFIG, Database, newId, type SignedInUser, Vault } from '@valvur/kit';
import { AuthError } from '../auth-errors/auth-error.ts';
import type { IdentityConfig } from '../config.ts';
import { UserService } from '../users/user.service.ts';
import { AccessTokens } from './access-tokens.ts';
import { readRefreshToken, type RefreshGrant, refreshTokenFor } from './refresh-token.ts';
import { judgeRefresh } from './rotation.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

interface Session {
  id: string;
  userId: string;
  /** Rises with each refresh. */
  generation: number;
  signedInAt: string;
  refreshedAt: string;
}

@Injectable()
export class SessionService {
  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly database: Database,
    private readonly users: UserService,
    private readonly accessTokens: AccessTokens,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  async signIn({ email, password }: TokenRequest): Promise<AuthSession> {
    if (!email || !password) throw new AuthError('validation_failed', 'Send `email` and `password`');
    const userId = await this.users.authenticate(email, password);

    const { sql } = this.database;
    const now = this.clock.now().toISOString();
    const session: Session = { id: newId(), userId, generation: 1, signedInAt: now, refreshedAt: now };
    await sql`insert into sessions ${sql(session)}`;
    return this.tokensFor(session);
  }

  async refresh({ refresh_token }: TokenRequest): Promise<AuthSession> {
    const grant = readRefreshToken(refresh_token ?? '', this.vault);
    if (!grant) throw new AuthError('refresh_token_not_found');
    const outcome = await this.database.transaction(() => this.rotate(grant));
    if (outcome instanceof AuthError) throw outcome;
    return this.tokensFor(outcome);
  }

  async logOut({ userId, sessionId }: SignedInUser, scope: LogoutScope): Promise<void> {
    await this.assertAlive(sessionId);
    const { sql } = this.database;
    const which = { global: sql``, local: sql`and id = ${sessionId}`, others: sql`and id <> ${sessionId}` };
    await sql`delete from sessions where user_id = ${userId} ${which[scope]}`;
  }

  async assertAlive(sessionId: string): Promise<void> {
    const found = await this.database.sql`select from sessions where id = ${sessionId}`;
    if (found.length === 0) throw new AuthError('session_not_found');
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

  private async tokensFor(session: Session): Promise<AuthSession> {
    const user = await this.users.get(session.userId);
    return {
      ...(await this.accessTokens.issue(user, session)),
      refresh_token: refreshTokenFor({ sessionId: session.id, generation: session.generation }, this.vault),
      user,
    };
  }
}

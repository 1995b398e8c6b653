import { Injectable } from '@nestjs/common';
import type { AnswerChallenge, AuthSession, FactorChallenge } from '@valvur/contracts';
import { Clock, Database, newId, sameSecret, type SignedInUser, Vault } from '@valvur/kit';
import { assertMayChangeCredentials } from '../account/credential-access.ts';
import { AuthError } from '../auth-errors/auth-error.ts';
import { Messenger } from '../codes/messenger.ts';
import { sixDigits } from '../codes/one-time-codes.ts';
import { RateLimits } from '../limits/rate-limits.ts';
import { SessionService } from '../sessions/session.service.ts';
import { unixSeconds } from '../sessions/session.ts';
import { Accounts } from '../users/accounts.ts';
import { languageIn, toAddress } from '../users/address.ts';
import { type Factor, FactorService } from './factor.service.ts';
import { stepOf } from './totp.ts';

const LIFETIME_MS = 5 * 60_000;
const MAX_ATTEMPTS = 5;

@Injectable()
export class Challenges {
  constructor(
    private readonly database: Database,
    private readonly factors: FactorService,
    private readonly accounts: Accounts,
    private readonly sessions: SessionService,
    private readonly messenger: Messenger,
    private readonly limits: RateLimits,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  async open(caller: SignedInUser, factorId: string): Promise<FactorChallenge> {
    const { factorType, phone } = await this.usableFactor(caller, factorId);
    const id = newId();
    const expiresAt = this.clock.after(LIFETIME_MS);
    const code = sixDigits();
    if (phone) await this.limits.message('sms', caller.userId, 'second_factor');

    await this.database.sql`
      insert into challenges (id, factor_id, session_id, code_digest, expires_at)
      values (${id}, ${factorId}, ${caller.sessionId}, ${phone ? this.digestOf(id, code) : null}, ${expiresAt})`;
    if (phone) {
      const language = languageIn((await this.accounts.get(caller.userId)).userMetadata);
      await this.messenger.send({ address: toAddress(phone), language }, 'second_factor', { code });
    }
    return { id, type: factorType, expires_at: unixSeconds(expiresAt) };
  }

  async answer(caller: SignedInUser, factorId: string, answer: AnswerChallenge): Promise<AuthSession> {
    const factor = await this.usableFactor(caller, factorId);
    const id = answer.challenge_id;
    const code = answer.code.replaceAll(/\s/g, '');
    const [challenge] = await this.database.sql<{ codeDigest: string | null }[]>`
      update challenges set attempts = attempts + 1
      where id = ${id} and factor_id = ${factorId} and session_id = ${caller.sessionId}
        and attempts < ${MAX_ATTEMPTS} and expires_at > ${this.clock.now()}
      returning code_digest`;
    if (!challenge) throw new AuthError('mfa_challenge_expired');

    const { codeDigest } = challenge;
    const isRight = async (): Promise<boolean> =>
      codeDigest ? sameSecret(this.digestOf(id, code), codeDigest) : this.spendTotp(factor, code);
    if (!(await this.limits.guess(`factor:${caller.userId}`, isRight)))
      throw new AuthError('mfa_verification_failed');

    return this.database.transaction(async () => {
      const { sql } = this.database;
      await sql`delete from challenges where id = ${id}`;
      if (factor.status === 'unverified') {
        await sql`update factors set status = 'verified' where id = ${factorId}`;
        await this.accounts.record(caller.userId, { type: 'RecordChange', what: 'factor-added' });
      }
      return this.sessions.raise(caller, factor.factorType === 'totp' ? 'totp' : 'mfa/phone');
    });
  }

  /** Verifying a new factor adds it, so it must not be a way round one that the user already has. */
  private async usableFactor(caller: SignedInUser, id: string): Promise<Factor> {
    const factor = await this.factors.get(caller.userId, id);
    if (factor.status === 'unverified') assertMayChangeCredentials(caller);
    const [{ bySms }, { phone }] = [
      await this.sessions.get(caller.sessionId),
      await this.accounts.get(caller.userId),
    ];
    if (bySms && factor.phone !== null && factor.phone === phone) {
      throw new AuthError('mfa_verification_rejected');
    }
    return factor;
  }

  /** A code works once, even within its 30 seconds. */
  private async spendTotp({ id, sealedSecret }: Factor, code: string): Promise<boolean> {
    const step = sealedSecret
      ? stepOf(code, await this.vault.open(sealedSecret), this.clock.now())
      : undefined;
    if (step === undefined) return false;
    const spent = await this.database
      .sql`update factors set last_used_step = ${step} where id = ${id} and last_used_step < ${step}`;
    return spent.count > 0;
  }

  private digestOf(challengeId: string, code: string): string {
    return this.vault.sign(`challenge:${challengeId}:${code}`);
  }
}

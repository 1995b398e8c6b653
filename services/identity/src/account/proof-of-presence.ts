import { Injectable } from '@nestjs/common';
import type { ProofOfPresence as Proof } from '@valvur/contracts';
import { Clock, type SignedInUser } from '@valvur/kit';
import { AuthError } from '../auth-errors/auth-error.ts';
import { CodeRequests } from '../codes/code-requests.ts';
import { OneTimeCodes } from '../codes/one-time-codes.ts';
import { RateLimits } from '../limits/rate-limits.ts';
import { SessionService } from '../sessions/session.service.ts';
import { type SignInMethod, unixSeconds } from '../sessions/session.ts';
import { type Account, Accounts } from '../users/accounts.ts';
import { type Address, toAddress } from '../users/address.ts';
import { passwordMatches } from '../users/passwords.ts';
import { assertMayChangeCredentials } from './credential-access.ts';

/** Someone who came in by one of these a moment ago may have no password, or have forgotten it. */
const PROVING_METHODS: SignInMethod[] = ['recovery', 'invite', 'otp', 'oauth', 'web3'];
const RECENT_METHODS: SignInMethod[] = [...PROVING_METHODS, 'password', 'totp', 'mfa/phone'];
const FRESH_SECONDS = 15 * 60;

/** Checks that the account's holder is there, not just somebody at their unlocked screen. */
@Injectable()
export class ProofOfPresence {
  constructor(
    private readonly accounts: Accounts,
    private readonly sessions: SessionService,
    private readonly codes: OneTimeCodes,
    private readonly requests: CodeRequests,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  async sendNonce({ userId }: SignedInUser): Promise<void> {
    const account = await this.accounts.get(userId);
    const address = provenAddressOf(account);
    await this.limits.message(address.channel, address.value, 'reauthentication');
    await this.requests.send(address, 'reauthentication', account);
  }

  async require(caller: SignedInUser, { password, nonce }: Proof): Promise<void> {
    const account = await this.accounts.get(caller.userId);
    if (password !== undefined) {
      const isRight = (): Promise<boolean> => passwordMatches(password, account.passwordHash ?? undefined);
      if (!(await this.limits.guess(`proof:${account.userId}`, isRight)))
        throw new AuthError('current_password_invalid');
    } else if (nonce !== undefined) {
      const code = await this.codes.redeemCode(provenAddressOf(account), ['reauthentication'], nonce);
      if (code?.userId !== account.userId) throw new AuthError('reauthentication_not_valid');
    } else if (!(await this.usedRecently(caller, PROVING_METHODS))) {
      throw new AuthError('reauthentication_needed');
    }
  }

  /** For adding or removing a way in, where a sign-in by password is proof too. */
  async requireRecentSignIn(caller: SignedInUser): Promise<void> {
    assertMayChangeCredentials(caller);
    if (!(await this.usedRecently(caller, RECENT_METHODS))) {
      throw new AuthError('reauthentication_needed', 'Sign in again to do this');
    }
  }

  private async usedRecently({ sessionId }: SignedInUser, wanted: SignInMethod[]): Promise<boolean> {
    const since = unixSeconds(this.clock.now()) - FRESH_SECONDS;
    const { methods } = await this.sessions.get(sessionId);
    return methods.some(({ method, timestamp }) => wanted.includes(method) && timestamp > since);
  }
}

function provenAddressOf({ email, emailConfirmedAt, phone, phoneConfirmedAt }: Account): Address {
  if (email && emailConfirmedAt) return toAddress(email);
  if (phone && phoneConfirmedAt) return toAddress(phone);
  throw new AuthError('email_not_confirmed');
}

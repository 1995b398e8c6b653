import { Injectable } from '@nestjs/common';
import type { AuthSession, TokenRequest } from '@valvur/contracts';
import type { ClientInfo } from '@valvur/kit';
import { AuthError } from '../auth-errors/auth-error.ts';
import { OneTimeCodes } from '../codes/one-time-codes.ts';
import { RateLimits } from '../limits/rate-limits.ts';
import { Accounts } from '../users/accounts.ts';
import { addressIn } from '../users/address.ts';
import { passwordMatches } from '../users/passwords.ts';
import { SessionService } from './session.service.ts';

@Injectable()
export class PasswordSignIn {
  constructor(
    private readonly accounts: Accounts,
    private readonly codes: OneTimeCodes,
    private readonly sessions: SessionService,
    private readonly limits: RateLimits,
  ) {}

  /**
   * The password of an unconfirmed sign-up gets "not confirmed" even where the address was taken.
   * Otherwise signing up and then signing in would tell which addresses have an account.
   */
  async signIn(request: TokenRequest, client: ClientInfo): Promise<AuthSession> {
    const address = addressIn(request);
    const { password = '' } = request;
    const account = await this.accounts.at(address);
    const isRight = (): Promise<boolean> => passwordMatches(password, account?.passwordHash ?? undefined);

    if (!(await this.limits.guess(`password:${address.value}`, isRight))) {
      const signUp = await this.codes.find(address, 'signup');
      if (!(await passwordMatches(password, signUp?.pending.passwordHash)))
        throw new AuthError('invalid_credentials');
    } else if (account?.[address.confirmedField]) {
      return this.sessions.open(account.userId, 'password', client);
    }
    throw new AuthError(`${address.field}_not_confirmed`);
  }
}

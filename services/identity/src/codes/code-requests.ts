import { Inject, Injectable } from '@nestjs/common';
import type { AuthUser, RequestCode, ResendCode, SignUp } from '@valvur/contracts';
import { Clock, CONFIG, newId } from '@valvur/kit';
import { AuthError } from '../auth-errors/auth-error.ts';
import type { IdentityConfig } from '../config.ts';
import { RateLimits } from '../limits/rate-limits.ts';
import { type Account, Accounts } from '../users/accounts.ts';
import { type Address, addressIn, languageIn, toAddress } from '../users/address.ts';
import { hashStrongPassword } from '../users/password-strength.ts';
import { passwordMatches } from '../users/passwords.ts';
import { UserViews } from '../users/user-views.ts';
import { Messenger } from './messenger.ts';
import { type CodePurpose, OneTimeCodes, type Pending } from './one-time-codes.ts';

/**
 * What anyone may ask for. Each answers the same whether or not the address has an account, and none makes
 * one: that waits for the code, so nobody can squat an address or plant a password on it.
 */
@Injectable()
export class CodeRequests {
  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly accounts: Accounts,
    private readonly users: UserViews,
    private readonly codes: OneTimeCodes,
    private readonly messenger: Messenger,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  async signUp(request: SignUp, redirectTo?: string): Promise<AuthUser> {
    if (!this.config.ALLOW_SIGNUP) throw new AuthError('signup_disabled');
    const address = addressIn(request);
    const pending = {
      userId: newId(),
      passwordHash: await hashStrongPassword(request.password),
      metadata: request.data,
    };
    await this.limits.message(address.channel, address.value, 'signup');
    await this.sendSignUp(
      address,
      { ...pending, contested: await this.isContested(address, request.password) },
      redirectTo,
    );

    const updatedAt = this.clock.now().toISOString();
    return this.users.unconfirmed({
      userId: pending.userId,
      [address.field]: address.value,
      userMetadata: request.data,
      updatedAt,
    });
  }

  async signInCode(request: RequestCode, redirectTo?: string): Promise<void> {
    const address = addressIn(request);
    await this.limits.message(address.channel, address.value, 'magiclink');
    const account = await this.accounts.at(address);
    if (account || (request.create_user && this.config.ALLOW_SIGNUP)) {
      await this.send(address, 'magiclink', account, { metadata: request.data }, redirectTo);
    }
  }

  async recovery(email: string, redirectTo?: string): Promise<void> {
    const address = toAddress(email);
    await this.limits.message(address.channel, address.value, 'recovery');
    const account = await this.accounts.at(address);
    if (account) await this.send(address, 'recovery', account, {}, redirectTo);
  }

  async resend(request: ResendCode, redirectTo?: string): Promise<void> {
    const address = addressIn(request);
    const purpose = request.type === 'sms' ? 'signup' : request.type;
    await this.limits.message(address.channel, address.value, purpose);
    const earlier = await this.codes.find(address, purpose);

    if (purpose === 'signup') {
      const account = await this.accounts.at(address);
      const awaitsConfirmation = account !== undefined && !account[address.confirmedField];
      if (earlier || awaitsConfirmation) await this.sendSignUp(address, earlier?.pending ?? {}, redirectTo);
    } else if (earlier?.userId) {
      await this.send(address, purpose, await this.accounts.get(earlier.userId), earlier.pending, redirectTo);
    }
  }

  async send(
    address: Address,
    purpose: CodePurpose,
    account: Account | undefined,
    pending: Pending = {},
    redirectTo?: string,
  ): Promise<void> {
    const language = languageIn({ ...pending.metadata, ...account?.userMetadata });
    const secrets = await this.codes.issue(address, purpose, account?.userId ?? null, pending);
    await this.messenger.sendCode({ address, language, redirectTo }, purpose, secrets);
  }

  /** Whether somebody else may be signing up with the address, or staff have already made its account. */
  private async isContested(address: Address, password: string): Promise<boolean> {
    const earlier = (await this.codes.find(address, 'signup'))?.pending;
    const differs =
      earlier && (earlier.contested || !(await passwordMatches(password, earlier.passwordHash)));
    return Boolean(differs) || (await this.accounts.at(address)) !== undefined;
  }

  private async sendSignUp(address: Address, pending: Pending, redirectTo?: string): Promise<void> {
    const account = await this.accounts.at(address);
    if (!account?.[address.confirmedField]) return this.send(address, 'signup', account, pending, redirectTo);

    // Stored but never sent, so that signing in with this password answers as for a new address.
    await this.codes.issue(address, 'signup', null, pending);
    await this.messenger.send({ address, language: languageIn(account.userMetadata) }, 'account_exists');
  }
}

import { Injectable } from '@nestjs/common';
import type { AuthUser, UpdateUser } from '@valvur/contracts';
import { Database, type SignedInUser } from '@valvur/kit';
import { AuthError } from '../auth-errors/auth-error.ts';
import { CodeRequests } from '../codes/code-requests.ts';
import { Messenger } from '../codes/messenger.ts';
import { OneTimeCodes } from '../codes/one-time-codes.ts';
import { RateLimits } from '../limits/rate-limits.ts';
import { SessionService } from '../sessions/session.service.ts';
import { type Account, Accounts } from '../users/accounts.ts';
import { type Address, languageIn, toAddress } from '../users/address.ts';
import { mergeMetadata } from '../users/merge-metadata.ts';
import { hashStrongPassword } from '../users/password-strength.ts';
import { passwordMatches } from '../users/passwords.ts';
import { UserViews } from '../users/user-views.ts';
import { assertMayChangeCredentials } from './credential-access.ts';
import { ProofOfPresence } from './proof-of-presence.ts';

/** A user's changes to their own account. */
@Injectable()
export class ProfileService {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly users: UserViews,
    private readonly sessions: SessionService,
    private readonly proof: ProofOfPresence,
    private readonly codes: OneTimeCodes,
    private readonly requests: CodeRequests,
    private readonly messenger: Messenger,
    private readonly limits: RateLimits,
  ) {}

  /** Checks everything first, so that a refusal changes nothing. */
  async update(caller: SignedInUser, request: UpdateUser, redirectTo?: string): Promise<AuthUser> {
    const account = await this.accounts.get(caller.userId);
    const newAddresses = [request.email, request.phone]
      .flatMap((value) => (value ? [toAddress(value)] : []))
      .filter(({ field, value }) => account[field] !== value);
    if (caller.owesChallenge) throw new AuthError('insufficient_aal');
    if (newAddresses.length > 0 || request.password !== undefined) assertMayChangeCredentials(caller);

    // Unless the old address confirms it too, a new one is a new way in.
    const addsWayIn = newAddresses.some(({ field }) => field === 'phone' || !account.emailConfirmedAt);
    if (addsWayIn && request.password === undefined) {
      const { current_password: password, nonce } = request;
      await (password || nonce
        ? this.proof.require(caller, { password, nonce })
        : this.proof.requireRecentSignIn(caller));
    }

    const userMetadata = mergeMetadata(account.userMetadata, request.data);
    const passwordHash = await this.checkNewPassword(caller, account, request);
    for (const { channel, value, field } of newAddresses) {
      await this.limits.message(channel, account.userId, `${field}_change`);
      await this.limits.message(channel, value, `${field}_change`);
    }

    await this.database.transaction(async () => {
      if (userMetadata) await this.accounts.update(account.userId, { userMetadata });
      if (passwordHash) await this.changePassword(caller, account, passwordHash);
      for (const address of newAddresses) {
        const purpose = `${address.field}_change` as const;
        for (const confirmer of await this.beginAddressChange(account, address)) {
          await this.requests.send(confirmer, purpose, account, { newAddress: address.value }, redirectTo);
        }
      }
    });
    return this.users.of(account.userId, caller.ssoCompanyId);
  }

  /**
   * Returns the addresses that must confirm. A taken address is refused only then, to its own holder.
   * An e-mail address in use confirms too, so that a stolen session cannot take the account away.
   */
  async beginAddressChange(account: Account, wanted: Address): Promise<Address[]> {
    const purpose = `${wanted.field}_change` as const;
    const awaits =
      wanted.field === 'email' && account.email && account.emailConfirmedAt
        ? [account.email, wanted.value]
        : [wanted.value];
    const restarted = await this.database.sql`
      insert into address_changes as begun (user_id, purpose, new_address, awaits)
      values (${account.userId}, ${purpose}, ${wanted.value}, ${awaits}::text[])
      on conflict (user_id, purpose) do update set new_address = excluded.new_address, awaits = excluded.awaits
        where begun.new_address <> excluded.new_address`;
    if (restarted.count > 0) await this.codes.withdraw(account.userId, purpose);
    await this.accounts.update(account.userId, {
      [wanted.field === 'email' ? 'newEmail' : 'newPhone']: wanted.value,
    });
    return awaits.map(toAddress);
  }

  private async checkNewPassword(
    caller: SignedInUser,
    account: Account,
    request: UpdateUser,
  ): Promise<string | undefined> {
    if (request.password === undefined) return undefined;
    // Strength first, or a weak choice would use the nonce up.
    const passwordHash = await hashStrongPassword(request.password);
    await this.proof.require(caller, { password: request.current_password, nonce: request.nonce });
    if (await passwordMatches(request.password, account.passwordHash ?? undefined))
      throw new AuthError('same_password');
    return passwordHash;
  }

  /** Whoever knew the old password is signed out, and the links that they asked for stop working. */
  private async changePassword(caller: SignedInUser, account: Account, passwordHash: string): Promise<void> {
    await this.accounts.update(account.userId, { passwordHash });
    await this.sessions.logOut(caller, 'others');
    await this.codes.withdraw(account.userId);
    if (account.email && account.passwordHash) {
      await this.messenger.send(
        { address: toAddress(account.email), language: languageIn(account.userMetadata) },
        'password_changed',
      );
    }
  }
}

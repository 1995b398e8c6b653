import { Injectable } from '@nestjs/common';
import type { AuthUser, GeneratedLink, GenerateLink, Metadata } from '@valvur/contracts';
import { Database } from '@valvur/kit';
import { ProfileService } from '../account/profile.service.ts';
import { AuthError } from '../auth-errors/auth-error.ts';
import { CodeRequests } from '../codes/code-requests.ts';
import { Messenger } from '../codes/messenger.ts';
import { type CodePurpose, OneTimeCodes, type Pending } from '../codes/one-time-codes.ts';
import { type Account, Accounts } from '../users/accounts.ts';
import { type Address, languageIn, toAddress } from '../users/address.ts';
import { hashStrongPassword } from '../users/password-strength.ts';
import { UserViews } from '../users/user-views.ts';

interface Plan {
  account: Account;
  address: Address;
  purpose: CodePurpose;
  pending?: Pending;
}

@Injectable()
export class AdminLinks {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly users: UserViews,
    private readonly profile: ProfileService,
    private readonly codes: OneTimeCodes,
    private readonly requests: CodeRequests,
    private readonly messenger: Messenger,
  ) {}

  invite(email: string, metadata: Metadata, redirectTo?: string): Promise<AuthUser> {
    return this.database.transaction(async () => {
      const account = await this.unconfirmedAccount(email, metadata);
      await this.requests.send(toAddress(email), 'invite', account, {}, redirectTo);
      return this.users.of(account.userId);
    });
  }

  generate(request: GenerateLink, redirectTo?: string): Promise<GeneratedLink> {
    return this.database.transaction(async () => {
      const { account, address, purpose, pending } = await this.plan(request);
      const secrets = await this.codes.issue(address, purpose, account.userId, pending);
      const link = this.messenger.linkFor(
        { address, language: languageIn(account.userMetadata), redirectTo },
        purpose,
        secrets,
      );
      return {
        ...(await this.users.of(account.userId)),
        action_link: link,
        email_otp: secrets.code,
        hashed_token: secrets.linkToken,
        redirect_to: link.split('?', 1)[0] ?? link,
        verification_type: request.type,
      };
    });
  }

  private async plan({ type, email, new_email, password, data }: GenerateLink): Promise<Plan> {
    const address = toAddress(email);
    if (type === 'signup' || type === 'invite') {
      const pending = {
        passwordHash: password === undefined ? undefined : await hashStrongPassword(password),
      };
      return { account: await this.unconfirmedAccount(email, data), address, purpose: type, pending };
    }

    const account = await this.accounts.at(address);
    if (!account) throw new AuthError('user_not_found');
    if (type === 'magiclink' || type === 'recovery') return { account, address, purpose: type };

    if (!new_email) throw new AuthError('validation_failed', 'Send `new_email`');
    await this.profile.beginAddressChange(account, toAddress(new_email));
    const confirmer = type === 'email_change_new' ? toAddress(new_email) : address;
    return { account, address: confirmer, purpose: 'email_change', pending: { newAddress: new_email } };
  }

  private async unconfirmedAccount(email: string, userMetadata: Metadata): Promise<Account> {
    const existing = await this.accounts.at(toAddress(email));
    if (existing?.emailConfirmedAt) throw new AuthError('email_exists');
    return existing ?? this.accounts.create({ email, userMetadata });
  }
}

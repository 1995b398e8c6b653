import { Inject, Injectable } from '@nestjs/common';
import { Clock, CONFIG, Database, newId } from '@valvur/kit';
import { AuthError } from '../auth-errors/auth-error.ts';
import { CompanyService } from '../companies/company.service.ts';
import type { IdentityConfig } from '../config.ts';
import { type Account, Accounts } from '../users/accounts.ts';
import { toAddress } from '../users/address.ts';
import { UserViews } from '../users/user-views.ts';
import type { OutsideIdentity } from './outside-identity.ts';

/** Ties outside identities to users. */
@Injectable()
export class Identities {
  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly users: UserViews,
    private readonly companies: CompanyService,
    private readonly clock: Clock,
  ) {}

  /** The identity's user. A newcomer signs up by this, and gets a company. */
  signIn(identity: OutsideIdentity): Promise<string> {
    return this.userOf(identity, async (fields) => {
      if (!this.config.ALLOW_SIGNUP) throw new AuthError('signup_disabled');
      const account = await this.accounts.create(fields);
      await this.companies.createForNewUser(account);
      return account;
    });
  }

  /** The user that it is linked to; or else the one with its e-mail address, if that is verified; or a new one. */
  userOf(
    identity: OutsideIdentity,
    createAccount: (fields: Partial<Account>) => Promise<Account>,
  ): Promise<string> {
    return this.database.exclusively(`identity:${identity.subject}`, async () => {
      const linked = await this.linkedUser(identity);
      if (linked) return linked;
      const { email, emailVerified, name } = identity;
      if (email && !emailVerified) throw new AuthError('provider_email_needs_verification');

      const existing = email ? await this.accounts.at(toAddress(email)) : undefined;
      const emailConfirmedAt = email && this.clock.now().toISOString();
      const { userId } =
        existing ??
        (await createAccount({ email, emailConfirmedAt, userMetadata: name ? { full_name: name } : {} }));
      await this.link(userId, identity);
      return userId;
    });
  }

  link(userId: string, identity: OutsideIdentity): Promise<void> {
    const { provider, issuer, subject, email, name } = identity;
    return this.database.transaction(async () => {
      const added = await this.database.sql`
        insert into identities (id, user_id, provider, issuer, subject, data, created_at)
        values (
          ${newId()}, ${userId}, ${provider}, ${issuer}, ${subject},
          ${this.database.json({ sub: subject, email, name })}, ${this.clock.now()}
        )
        on conflict do nothing`;
      if (added.count > 0)
        await this.accounts.record(userId, { type: 'RecordChange', what: 'identity-linked' });
      else if ((await this.linkedUser(identity)) !== userId) throw new AuthError('identity_already_exists');
    });
  }

  /** Unlinking an account's own address or number removes it. */
  unlink(userId: string, identityId: string): Promise<void> {
    return this.database.exclusively(`identities:${userId}`, async () => {
      const { identities } = await this.users.of(userId);
      const identity = identities.find(({ identity_id }) => identity_id === identityId);
      if (!identity) throw new AuthError('identity_not_found');
      // A company's sign-on does not count: it opens that company, not the account.
      const others = identities.filter((other) => other !== identity && !other.provider.startsWith('sso:'));
      if (others.length === 0) throw new AuthError('single_identity_not_deletable');

      const { provider } = identity;
      if (provider === 'email' || provider === 'phone') {
        await this.accounts.update(userId, { [provider]: null, [`${provider}ConfirmedAt`]: null });
      } else {
        await this.database.sql`delete from identities where id = ${identityId}`;
      }
      await this.accounts.record(userId, { type: 'RecordChange', what: 'identity-unlinked' });
    });
  }

  async linkedUser({ provider, issuer, subject }: OutsideIdentity): Promise<string | undefined> {
    const [row] = await this.database.sql<{ userId: string }[]>`
      select user_id from identities where provider = ${provider} and issuer = ${issuer} and subject = ${subject}`;
    return row?.userId;
  }
}

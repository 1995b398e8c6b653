import { randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import {
  type AcceptInvitation,
  type Invitation,
  type InvitationOffer,
  type Invite,
  linkTo,
} from '@valvur/contracts';
import { actAs, Clock, CONFIG, Database, DomainError, EventStore, type Member, newId } from '@valvur/kit';
import { Messenger } from '../codes/messenger.ts';
import { assertMayGrant } from '../companies/company.decider.ts';
import { CompanyService } from '../companies/company.service.ts';
import type { IdentityConfig } from '../config.ts';
import { RateLimits } from '../limits/rate-limits.ts';
import { SiteService } from '../sites/site.service.ts';
import { type Account, Accounts } from '../users/accounts.ts';
import { toAddress } from '../users/address.ts';
import { hashStrongPassword } from '../users/password-strength.ts';
import { InvitationQueries, type OpenInvitation } from './invitation-queries.ts';
import { type InvitationCommand, invitationDecider } from './invitation.decider.ts';

const LIFETIME_MS = 7 * 24 * 60 * 60_000;

@Injectable()
export class InvitationService {
  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly queries: InvitationQueries,
    private readonly accounts: Accounts,
    private readonly companies: CompanyService,
    private readonly sites: SiteService,
    private readonly messenger: Messenger,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  async send(caller: Member, { email, language, role, siteIds }: Invite): Promise<Invitation> {
    const { companyId } = caller;
    assertMayGrant(caller.role, { role, siteIds });
    await this.sites.assertExist(companyId, siteIds);
    await this.limits.invitation(companyId, email);

    return this.database.transaction(async () => {
      const { sql } = this.database;
      const members =
        await sql`select from members join accounts using (user_id) where company_id = ${companyId} and email = ${email}`;
      if (members.length > 0) throw new DomainError('already_member');
      const earlier = await this.queries.waitingFor(companyId, email);
      for (const { id } of earlier) await this.close(companyId, id, { type: 'Revoke' });

      const id = newId();
      const token = randomBytes(32).toString('base64url');
      const offer = { role, siteIds, expiresAt: this.clock.after(LIFETIME_MS).toISOString() };
      await this.store.execute(invitationDecider, { id, companyId }, { type: 'Send', offer });
      const address = {
        invitationId: id,
        email,
        language,
        tokenDigest: this.queries.digestOf(token),
        expiresAt: offer.expiresAt,
      };
      await sql`insert into invitation_addresses ${sql(address)}`;

      const link = linkTo(this.config.PUBLIC_URL, 'invitation', language);
      link.searchParams.set('token', token);
      const { companyName } = await this.queries.byToken(token);
      await this.messenger.send({ address: toAddress(email), language }, 'company_invitation', {
        link: link.href,
        companyName,
      });
      return { id, email, ...offer };
    });
  }

  revoke({ companyId }: Member, id: string): Promise<void> {
    return this.close(companyId, id, { type: 'Revoke' });
  }

  /** Only the holder of the mailbox has the token, so only they learn whether it has an account. */
  async preview(token: string): Promise<InvitationOffer> {
    const { companyId, companyName, email, role } = await this.queries.byToken(token);
    return {
      companyId,
      companyName,
      email,
      role,
      needsPassword: !(await this.accounts.at(toAddress(email))),
    };
  }

  accept(request: AcceptInvitation): Promise<void> {
    return this.database.transaction(async () => {
      const invitation = await this.queries.byToken(request.token);
      const address = toAddress(invitation.email);
      const account = (await this.accounts.at(address)) ?? (await this.createAccount(invitation, request));
      const { userId } = await this.accounts.confirm(account, address);
      actAs({ type: 'user', id: userId });
      await this.admit(invitation, userId);
    });
  }

  /** For someone who has proved the address in another way. False if no invitation waits for it. */
  async acceptWaiting(companyId: string, email: string, userId: string): Promise<boolean> {
    const [invitation] = await this.queries.waitingFor(companyId, email);
    if (invitation) await this.admit(invitation, userId);
    return invitation !== undefined;
  }

  private async admit({ id, companyId, role, siteIds }: OpenInvitation, userId: string): Promise<void> {
    await this.close(companyId, id, { type: 'Accept', userId });
    await this.companies.execute(companyId, { type: 'AddMember', userId, access: { role, siteIds } });
  }

  private async createAccount(
    { email, language }: OpenInvitation,
    { password = '', fullName }: AcceptInvitation,
  ): Promise<Account> {
    const passwordHash = await hashStrongPassword(password);
    return this.accounts.create({ email, passwordHash, userMetadata: { language, full_name: fullName } });
  }

  private close(companyId: string, id: string, command: InvitationCommand): Promise<void> {
    return this.database.transaction(async () => {
      await this.store.execute(invitationDecider, { id, companyId }, command);
      await this.database.sql`delete from invitation_addresses where invitation_id = ${id}`;
    });
  }
}

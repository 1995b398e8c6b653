import { Injectable } from '@nestjs/common';
import type { Invitation, Language, Page, PageQuery } from '@valvur/contracts';
import { Clock, Database, DomainError, listPage, type Member, type SqlFragment, Vault } from '@valvur/kit';

export type OpenInvitation = Invitation & { companyId: string; companyName: string; language: Language };

/** Finds the invitations that can still be accepted. */
@Injectable()
export class InvitationQueries {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  list({ companyId }: Member, query: PageQuery): Promise<Page<Invitation>> {
    const { sql } = this.database;
    return listPage(
      sql,
      query,
      sql`select id, email, role, site_ids, expires_at from (${this.open()}) as open where company_id = ${companyId}`,
    );
  }

  async waitingFor(companyId: string, email: string): Promise<OpenInvitation[]> {
    return this.database.sql<
      OpenInvitation[]
    >`${this.open()} and invitations.company_id = ${companyId} and email = ${email}`;
  }

  async byToken(token: string): Promise<OpenInvitation> {
    const [invitation] = await this.database.sql<
      OpenInvitation[]
    >`${this.open()} and token_digest = ${this.digestOf(token)}`;
    if (!invitation) throw new DomainError('invitation_not_found');
    return invitation;
  }

  digestOf(token: string): string {
    return this.vault.sign(`invitation:${token}`);
  }

  /** An invitation lapses with its sender's right to give it, or someone removed could let themselves back in. */
  private open(): SqlFragment {
    return this.database.sql`
      select invitations.*, email, language, companies.name as company_name
      from invitations
        join invitation_addresses on invitation_id = invitations.id
        join companies on companies.id = invitations.company_id
        join members as sender on sender.company_id = companies.id and sender.user_id::text = invited_by
      where invitations.expires_at > ${this.clock.now()}
        and sender.site_ids is null
        and (sender.role = 'owner' or (sender.role = 'admin' and invitations.role <> 'owner'))`;
  }
}

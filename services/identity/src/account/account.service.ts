import { Injectable } from '@nestjs/common';
import {
  type AccountExport,
  type AccountSession,
  MAX_PAGE_SIZE,
  type Page,
  type PageQuery,
  type ProofOfPresence as Proof,
} from '@valvur/contracts';
import { Clock, Database, DomainError, listPage, type SignedInUser, type SqlFragment } from '@valvur/kit';
import { AuditQueries } from '../audit/audit-queries.ts';
import { CompanyService } from '../companies/company.service.ts';
import { UserViews } from '../users/user-views.ts';
import { AccountErasure } from './account-erasure.ts';
import { assertMayChangeCredentials } from './credential-access.ts';
import { ProofOfPresence } from './proof-of-presence.ts';

@Injectable()
export class AccountService {
  constructor(
    private readonly database: Database,
    private readonly users: UserViews,
    private readonly companies: CompanyService,
    private readonly audit: AuditQueries,
    private readonly proof: ProofOfPresence,
    private readonly erasure: AccountErasure,
    private readonly clock: Clock,
  ) {}

  sessions(caller: SignedInUser, query: PageQuery): Promise<Page<AccountSession>> {
    const { sql } = this.database;
    return listPage(
      sql,
      query,
      sql`
        select id, id = ${caller.sessionId} as current, jsonb_path_query_array(methods, '$[*].method') as methods,
          user_agent, address, signed_in_at, refreshed_at
        from sessions where ${this.belongTo(caller)}`,
    );
  }

  async endSession(caller: SignedInUser, id: string): Promise<void> {
    const ended = await this.database.sql`delete from sessions where id = ${id} and ${this.belongTo(caller)}`;
    if (ended.count === 0) throw new DomainError('session_not_found');
  }

  async export(caller: SignedInUser): Promise<AccountExport> {
    // It names the user's other companies.
    if (caller.ssoCompanyId) throw new DomainError('sso_session');
    const everything = { limit: MAX_PAGE_SIZE };
    return {
      exportedAt: this.clock.now().toISOString(),
      user: await this.users.of(caller.userId),
      companies: (await this.companies.list(caller, everything)).items,
      sessions: (await this.sessions(caller, everything)).items,
      actions: await this.audit.actionsOf(caller.userId),
    };
  }

  async delete(caller: SignedInUser, proof: Proof): Promise<void> {
    assertMayChangeCredentials(caller);
    await this.proof.require(caller, proof);
    await this.erasure.erase(caller.userId);
  }

  private belongTo({ userId, ssoCompanyId }: SignedInUser): SqlFragment {
    return this.database
      .sql`user_id = ${userId} ${this.database.andEquals('sso_company_id', ssoCompanyId ?? undefined)}`;
  }
}

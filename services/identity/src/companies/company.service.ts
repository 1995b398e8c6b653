import { Injectable } from '@nestjs/common';
import {
  type Company,
  type CreateCompany,
  DEFAULT_TIME_ZONE,
  Name,
  type Page,
  type PageQuery,
  TimeZone,
} from '@valvur/contracts';
import { Database, DomainError, EventStore, listPage, newId, type SignedInUser } from '@valvur/kit';
import { type Account, Accounts } from '../users/accounts.ts';
import { languageIn } from '../users/address.ts';
import { type CompanyCommand, companyDecider } from './company.decider.ts';

const MAX_COMPANIES = 100;

const UNNAMED = { tr: 'Şirketim', en: 'My company' };

@Injectable()
export class CompanyService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly accounts: Accounts,
  ) {}

  async execute(companyId: string, command: CompanyCommand): Promise<void> {
    await this.store.execute(companyDecider, { id: companyId, companyId }, command);
  }

  async create(caller: SignedInUser, request: CreateCompany): Promise<Company> {
    if (caller.ssoCompanyId) throw new DomainError('sso_session');
    if (caller.companies.length >= MAX_COMPANIES) {
      throw new DomainError('invalid_request', `A member of ${MAX_COMPANIES} companies can create no more`);
    }
    const id = newId();
    const language = languageIn((await this.accounts.get(caller.userId)).userMetadata);
    await this.execute(id, { type: 'Found', ...request, language, ownerId: caller.userId });
    return {
      id,
      ...request,
      requiresSecondFactor: false,
      suspended: false,
      role: 'owner',
      siteIds: null,
      barredBy: null,
    };
  }

  createForNewUser({ userId, userMetadata }: Account): Promise<void> {
    return this.execute(newId(), {
      type: 'Found',
      name: Name.catch(UNNAMED[languageIn(userMetadata)]).parse(userMetadata['company_name']),
      timeZone: TimeZone.catch(DEFAULT_TIME_ZONE).parse(userMetadata['time_zone']),
      language: languageIn(userMetadata),
      ownerId: userId,
    });
  }

  /** From the grant, so it lists just what this session knows of. */
  list(caller: SignedInUser, query: PageQuery): Promise<Page<Company>> {
    const { sql } = this.database;
    return listPage(
      sql,
      query,
      sql`
        select id, name, time_zone, requires_second_factor, suspended, role, "siteIds" as site_ids, "barredBy" as barred_by
        from jsonb_to_recordset(${this.database.json(caller.companies)})
            as granted (id uuid, role text, "siteIds" uuid[], "barredBy" text)
          join companies using (id)`,
    );
  }

  async leaveAll(userId: string): Promise<void> {
    const { sql } = this.database;
    const memberships = await sql<
      { companyId: string }[]
    >`select company_id from members where user_id = ${userId}`;
    for (const { companyId } of memberships) await this.execute(companyId, { type: 'Leave', userId });
    await sql`
      delete from site_places using sites, companies
      where site_id = sites.id and sites.company_id = companies.id and closed`;
  }
}

import { Injectable } from '@nestjs/common';
import type { CompanyMember, CompanySettings, MemberAccess, MemberQuery, Page } from '@valvur/contracts';
import { Database, DomainError, listPage, type Member } from '@valvur/kit';
import { SiteService } from '../sites/site.service.ts';
import { CompanyService } from './company.service.ts';

@Injectable()
export class MemberService {
  constructor(
    private readonly database: Database,
    private readonly companies: CompanyService,
    private readonly sites: SiteService,
  ) {}

  list({ companyId }: Member, query: MemberQuery): Promise<Page<CompanyMember>> {
    const { sql } = this.database;
    return listPage(
      sql,
      query,
      sql`
        select user_id as id, role, site_ids, joined_at,
          left(regexp_replace(coalesce(user_metadata ->> 'full_name', ''), '[[:cntrl:]]', ' ', 'g'), 100) as name,
          coalesce(email, phone, '') as address,
          exists (select from factors where user_id = accounts.user_id and status = 'verified') as has_second_factor
        from members join accounts using (user_id)
        where company_id = ${companyId}`,
      { sortable: { name: 'text', address: 'text', joinedAt: 'time' }, searched: ['name', 'address'] },
    );
  }

  async change(caller: Member, userId: string, access: MemberAccess): Promise<void> {
    await this.sites.assertExist(caller.companyId, access.siteIds);
    await this.companies.execute(caller.companyId, {
      type: 'ChangeMember',
      userId,
      access,
      byRole: caller.role,
    });
  }

  remove(caller: Member, userId: string): Promise<void> {
    return this.companies.execute(caller.companyId, { type: 'RemoveMember', userId, byRole: caller.role });
  }

  async changeCompany(caller: Member, changes: Partial<CompanySettings>): Promise<void> {
    if (changes.requiresSecondFactor) {
      const own = await this.database
        .sql`select from factors where user_id = ${caller.actor.id} and status = 'verified'`;
      if (own.length === 0)
        throw new DomainError('second_factor_required', 'Add a second factor to your own account first');
    }
    await this.companies.execute(caller.companyId, { type: 'Change', changes });
  }
}

import { Injectable } from '@nestjs/common';
import type { Company, CreateCompany, Page, PageQuery } from '@valvur/contracts';
import { Database, EventStore, newId, listPage } from '@valvur/kit';
import { companyDecider } from './company.decider.ts';

@Injectable()
export class CompanyService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
  ) {}

  async create(ownerId: string, { name, timeZone }: CreateCompany): Promise<Company> {
    const id = newId();
    await this.store.execute(
      companyDecider,
      { id, companyId: id },
      { type: 'FoundCompany', name, timeZone, ownerId },
    );
    return { id, name, timeZone, role: 'owner' };
  }

  list(userId: string, query: PageQuery): Promise<Page<Company>> {
    const { sql } = this.database;
    return listPage(
      sql,
      query,
      sql`select id, name, time_zone, role from companies join members on company_id = id where user_id = ${userId}`,
    );
  }
}

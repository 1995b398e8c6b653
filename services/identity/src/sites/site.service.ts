import { Injectable } from '@nestjs/common';
import {
  LocateSite,
  type Page,
  type Site,
  type SiteDetails,
  type SiteLimit,
  type SiteQuery,
} from '@valvur/contracts';
import {
  Clock,
  CommandOutbox,
  Database,
  DomainError,
  EventStore,
  listPage,
  type Member,
  newId,
} from '@valvur/kit';
import { siteDecider } from './site.decider.ts';

@Injectable()
export class SiteService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly outbox: CommandOutbox,
    private readonly clock: Clock,
  ) {}

  list(caller: Member, query: SiteQuery): Promise<Page<Site>> {
    const { sql } = this.database;
    return listPage(
      sql,
      query,
      sql`
        select id, name, time_zone, address, coordinates from sites left join site_places on site_id = id
        where true ${this.database.andVisibleTo(caller, 'sites', 'id')}`,
      { sortable: { name: 'text' }, searched: ['name', 'address'] },
    );
  }

  create({ companyId }: Member, details: SiteDetails): Promise<Site> {
    return this.save('Create', companyId, newId(), details);
  }

  change({ companyId }: Member, id: string, details: SiteDetails): Promise<Site> {
    return this.save('Change', companyId, id, details);
  }

  /** Members and keys that were limited to it stay limited: they never gain the other sites by this. */
  delete({ companyId }: Member, id: string): Promise<void> {
    return this.database.transaction(async () => {
      await this.store.execute(siteDecider, { id, companyId }, { type: 'Delete' });
      await this.database.sql`delete from site_places where site_id = ${id}`;
    });
  }

  async assertExist(companyId: string, siteIds: SiteLimit): Promise<void> {
    if (!siteIds) return;
    const found = await this.database
      .sql`select from sites where company_id = ${companyId} and id = any(${siteIds}::uuid[])`;
    if (found.length < new Set(siteIds).size) throw new DomainError('site_not_found');
  }

  private save(
    type: 'Create' | 'Change',
    companyId: string,
    id: string,
    details: SiteDetails,
  ): Promise<Site> {
    const { name, timeZone, address, coordinates } = details;
    return this.database.transaction(async () => {
      await this.store.execute(siteDecider, { id, companyId }, { type, name, timeZone });
      await this.database.sql`
        insert into site_places (site_id, address, coordinates) values (${id}, ${address}, ${this.database.json(coordinates)})
        on conflict (site_id) do update set address = excluded.address, coordinates = excluded.coordinates`;
      const at = this.clock.now().toISOString();
      await this.outbox.send(LocateSite, { siteId: id, companyId, coordinates, at });
      return { id, ...details };
    });
  }
}

import { Injectable } from '@nestjs/common';
import type { CommandData, LocateSite } from '@valvur/contracts';
import { Database, type SqlFragment } from '@valvur/kit';

export interface Coordinates {
  latitude: number;
  longitude: number;
}

/** Where sites are. A location comes as a command, so it may arrive before or after its site's events. */
@Injectable()
export class SiteLocations {
  constructor(private readonly database: Database) {}

  async record({ siteId, coordinates, at }: CommandData<typeof LocateSite>): Promise<void> {
    await this.database.sql`
      insert into site_locations (site_id, latitude, longitude, said_at)
      values (${siteId}, ${coordinates?.latitude ?? null}, ${coordinates?.longitude ?? null}, ${at})
      on conflict (site_id) do update
      set latitude = excluded.latitude, longitude = excluded.longitude, said_at = excluded.said_at
      where site_locations.said_at <= excluded.said_at`;
  }

  async of(siteId: string): Promise<Coordinates | undefined> {
    const [found] = await this.database.sql<Coordinates[]>`
      select latitude, longitude from site_locations where site_id = ${siteId} and latitude is not null`;
    return found;
  }

  eraseSite(siteId: string): Promise<void> {
    return this.erase(this.database.sql`select ${siteId}::uuid as id`);
  }

  eraseCompany(companyId: string): Promise<void> {
    return this.erase(this.database.sql`select id from sites where company_id = ${companyId}`);
  }

  /** An empty row stays, dated so that no command that is still on its way can fill it again. */
  private async erase(sites: SqlFragment): Promise<void> {
    await this.database.sql`
      insert into site_locations (site_id, said_at) select id, 'infinity' from (${sites}) as erased
      on conflict (site_id) do update set latitude = null, longitude = null, said_at = excluded.said_at`;
  }
}

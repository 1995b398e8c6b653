import { Controller } from '@nestjs/common';
import { type Recorded, SiteChanged, SiteCreated, SiteDeleted } from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';

@Controller()
export class SiteHandler {
  constructor(private readonly database: Database) {}

  @OnEvent(SiteCreated)
  copy({ aggregateId: id, data: { timeZone } }: Recorded<typeof SiteCreated>): Promise<void> {
    return this.database.insert('sites', { id, timeZone });
  }

  @OnEvent(SiteChanged)
  change({ aggregateId: id, data: { timeZone } }: Recorded<typeof SiteChanged>): Promise<void> {
    return this.database.update('sites', id, { timeZone });
  }

  @OnEvent(SiteDeleted)
  async forget({ aggregateId: id }: Recorded<typeof SiteDeleted>): Promise<void> {
    await this.database.sql`delete from sites where id = ${id}`;
  }
}

import { Injectable } from '@nestjs/common';
import { Database, DomainError, EventFeeds, invalidField, type Member, reachesSite } from '@valvur/kit';

@Injectable()
export class SiteCopies {
  constructor(
    private readonly database: Database,
    private readonly feeds: EventFeeds,
  ) {}

  /** That the caller may put a gateway there, and would still see it. */
  async assertUsable(caller: Member, siteId: string | null): Promise<void> {
    if (siteId === null) {
      if (reachesSite(caller, null)) return;
      throw invalidField('siteId', 'Name one of your sites');
    }
    const find = async (): Promise<boolean> => {
      const found = await this.database.sql`
        select from sites where id = ${siteId} ${this.database.andVisibleTo(caller, 'sites', 'id')}`;
      return found.length > 0;
    };
    if (!(await this.feeds.upToDate('identity', find, Boolean))) throw new DomainError('site_not_found');
  }
}

import { Injectable } from '@nestjs/common';
import { Database, DomainError, EventFeeds, type Member } from '@valvur/kit';

export interface GatewayCopy {
  id: string;
  companyId: string;
  siteId: string | null;
  code: string;
}

/** Our copy of devices' gateways. It may lag, so a gateway counts as unknown only after catching up. */
@Injectable()
export class GatewayCopies {
  constructor(
    private readonly database: Database,
    private readonly feeds: EventFeeds,
  ) {}

  async withCodes(codes: string[]): Promise<GatewayCopy[]> {
    const find = async (): Promise<GatewayCopy[]> =>
      this.database.sql<
        GatewayCopy[]
      >`select id, company_id, site_id, code from gateways where code = any(${codes}::text[])`;
    return this.feeds.upToDate('devices', find, (found) => found.length === codes.length);
  }

  async assertVisible(caller: Member, id: string): Promise<void> {
    const find = async (): Promise<boolean> => {
      const found = await this.database
        .sql`select from gateways where id = ${id} ${this.database.andVisibleTo(caller, 'gateways')}`;
      return found.length > 0;
    };
    if (!(await this.feeds.upToDate('devices', find, Boolean))) throw new DomainError('gateway_not_found');
  }
}

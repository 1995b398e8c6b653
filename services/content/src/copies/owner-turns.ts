import { Injectable } from '@nestjs/common';
import { Database, DomainError } from '@valvur/kit';

/**
 * What a company or the site stores changes one thing at a time. So neither a name nor the last of the room is
 * taken twice, and a request that was under way stores nothing after its company has been erased.
 */
@Injectable()
export class OwnerTurns {
  constructor(private readonly database: Database) {}

  take<Result>(companyId: string | null, work: () => Promise<Result>): Promise<Result> {
    return this.takeEvenIfClosed(companyId, async () => {
      const closed = await this.database.sql`select from companies where id = ${companyId} and closed`;
      if (closed.length > 0) throw new DomainError('company_not_found');
      return work();
    });
  }

  takeEvenIfClosed<Result>(companyId: string | null, work: () => Promise<Result>): Promise<Result> {
    return this.database.exclusively(`turn-of-${companyId}`, work);
  }
}

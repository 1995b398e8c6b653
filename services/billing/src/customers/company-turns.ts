import { Injectable } from '@nestjs/common';
import { Database } from '@valvur/kit';

/** A company's money changes one thing at a time, on whichever replica, so what was read still holds when it is written. */
@Injectable()
export class CompanyTurns {
  constructor(private readonly database: Database) {}

  take<Result>(companyId: string, work: () => Promise<Result>): Promise<Result> {
    return this.database.exclusively(`money-of-${companyId}`, work);
  }
}

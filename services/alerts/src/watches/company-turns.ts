import { Injectable } from '@nestjs/common';
import { Database } from '@valvur/kit';

/** Keeps changes to what a company watches apart from each other, and from the evaluator's commits. */
@Injectable()
export class CompanyTurns {
  constructor(private readonly database: Database) {}

  alone<Result>(companyId: string | null, work: () => Promise<Result>): Promise<Result> {
    return this.database.exclusively(`watches-of-${companyId}`, work);
  }

  sharing<Result>(companyIds: (string | null)[], work: () => Promise<Result>): Promise<Result> {
    return this.database.sharing(
      companyIds.map((id) => `watches-of-${id}`),
      work,
    );
  }
}

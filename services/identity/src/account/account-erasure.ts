import { Injectable } from '@nestjs/common';
import { Database } from '@valvur/kit';
import { CompanyService } from '../companies/company.service.ts';
import { Accounts } from '../users/accounts.ts';

@Injectable()
export class AccountErasure {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly companies: CompanyService,
  ) {}

  /** Events and the audit trail hold only the user's id, so they stay as they are. */
  erase(userId: string): Promise<void> {
    return this.database.transaction(async () => {
      const { sql } = this.database;
      const { email, phone } = await this.accounts.get(userId);
      await this.companies.leaveAll(userId);
      await this.accounts.record(userId, { type: 'Erase' });
      // Sessions, identities, factors and codes go with it.
      await sql`delete from accounts where user_id = ${userId}`;
      await sql`delete from one_time_codes where address = ${email} or address = ${phone}`;
      await sql`delete from invitation_addresses where email = ${email}`;
    });
  }
}

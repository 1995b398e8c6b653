import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Background, Clock, CONFIG, Database } from '@valvur/kit';
import type { IdentityConfig } from '../config.ts';

const EXPIRING_TABLES = [
  'one_time_codes',
  'challenges',
  'provider_flows',
  'spent_proofs',
  'signing_keys',
  'invitation_addresses',
];

const REST_MS = 10 * 60_000;

/** Tidies up, and erases the addresses in rows that nobody used. Every read checks expiry itself. */
@Injectable()
export class Expiry implements OnApplicationBootstrap {
  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly database: Database,
    private readonly background: Background,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('deleting what has expired', REST_MS, async () => {
      const { sql } = this.database;
      for (const table of EXPIRING_TABLES)
        await sql`delete from ${sql(table)} where expires_at < ${this.clock.now()}`;
      await sql`
        delete from sessions
        where refreshed_at + make_interval(days => ${this.config.SESSION_IDLE_DAYS + 1}) < ${this.clock.now()}`;
    });
  }
}

import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Clock } from '../context/clock.ts';
import { Database } from '../database/database.ts';
import { DomainError } from '../errors/domain-error.ts';
import { Background } from '../lifecycle/background.ts';
import { Vault } from '../secrets/vault.ts';

export interface Rate {
  times: number;
  minutes: number;
}

const TIDY_MS = 10 * 60_000;

/**
 * Counts in the database, so a limit holds across replicas. Keys are kept as digests, since they hold
 * addresses. Count outside a transaction that a refusal would roll back.
 */
@Injectable()
export class RateCounter implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly background: Background,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('forgetting rate counts', TIDY_MS, async () => {
      await this.database.sql`delete from rate_counts where expires_at < ${this.clock.now()}`;
    });
  }

  /** Counts one more, and says whether that is still within the rate. */
  async admits(key: string, { times, minutes }: Rate): Promise<boolean> {
    const now = this.clock.now();
    const [{ count }] = await this.database.sql<[{ count: number }]>`
      insert into rate_counts as counted (key_digest, count, expires_at)
      values (${this.vault.sign(key)}, 1, ${this.clock.after(minutes * 60_000)})
      on conflict (key_digest) do update set
        count = case when counted.expires_at <= ${now} then 1 else counted.count + 1 end,
        expires_at = case when counted.expires_at <= ${now} then excluded.expires_at else counted.expires_at end
      returning count`;
    return count <= times;
  }

  async enforce(key: string, rate: Rate): Promise<void> {
    if (await this.admits(key, rate)) return;
    throw new DomainError('rate_limited', `The limit is ${rate.times} in ${rate.minutes} minutes`);
  }

  /** Takes back a try that turned out right. */
  async forgiveOne(key: string): Promise<void> {
    await this.database
      .sql`update rate_counts set count = greatest(count - 1, 0) where key_digest = ${this.vault.sign(key)}`;
  }

  async clear(key: string): Promise<void> {
    await this.database.sql`delete from rate_counts where key_digest = ${this.vault.sign(key)}`;
  }
}

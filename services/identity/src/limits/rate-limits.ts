import { Inject, Injectable } from '@nestjs/common';
import type { AddressChannel } from '@valvur/contracts';
import { type ClientInfo, Clock, CONFIG, Database, Vault } from '@valvur/kit';
import { AuthError, type AuthErrorCode } from '../auth-errors/auth-error.ts';
import type { IdentityConfig } from '../config.ts';

interface Limit {
  times: number;
  minutes: number;
}

const GUESSES: Limit = { times: 20, minutes: 15 };
const MESSAGE_PAUSE: Limit = { times: 1, minutes: 1 };
const MESSAGES: Limit = { times: 10, minutes: 60 };
const INVITATIONS: Limit = { times: 500, minutes: 24 * 60 };

/**
 * Counts in the database, so limits hold across replicas. They are kept by address, whether or not it has an
 * account, so they reveal nothing. Call them outside a transaction that a refusal would roll back.
 */
@Injectable()
export class RateLimits {
  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  request({ address }: ClientInfo): Promise<void> {
    return this.count(`ip:${address}`, { times: this.config.AUTH_REQUESTS_PER_ADDRESS, minutes: 5 });
  }

  /** Counts a try at a secret before it is made, so that tries in parallel count too. A right one clears the count. */
  async guess(target: string, isRight: () => Promise<boolean>): Promise<boolean> {
    const key = `guess:${target}`;
    await this.count(key, GUESSES);
    if (!(await isRight())) return false;
    await this.database.sql`delete from rate_limits where key_digest = ${this.vault.sign(key)}`;
    return true;
  }

  /** Each kind is counted apart, so that asking for one cannot use up another. `whose` is an address or a user. */
  async message(channel: AddressChannel, whose: string, kind: string): Promise<void> {
    const refusal = channel === 'sms' ? 'over_sms_send_rate_limit' : 'over_email_send_rate_limit';
    await this.count(`message:${kind}:${whose}`, MESSAGE_PAUSE, refusal);
    await this.count(`messages:${kind}:${whose}`, MESSAGES, refusal);
  }

  async invitation(companyId: string, address: string): Promise<void> {
    await this.count(`invitations:${companyId}`, INVITATIONS);
    await this.count(`messages:invitation:${address}`, MESSAGES);
  }

  private async count(
    key: string,
    { times, minutes }: Limit,
    refusal: AuthErrorCode = 'over_request_rate_limit',
  ): Promise<void> {
    const now = this.clock.now();
    const [{ count }] = await this.database.sql<[{ count: number }]>`
      insert into rate_limits as counted (key_digest, count, expires_at)
      values (${this.vault.sign(key)}, 1, ${this.clock.after(minutes * 60_000)})
      on conflict (key_digest) do update set
        count = case when counted.expires_at <= ${now} then 1 else counted.count + 1 end,
        expires_at = case when counted.expires_at <= ${now} then excluded.expires_at else counted.expires_at end
      returning count`;
    if (count > times) throw new AuthError(refusal);
  }
}

import { Inject, Injectable } from '@nestjs/common';
import type { AddressChannel } from '@valvur/contracts';
import { type ClientInfo, CONFIG, networkOf, type Rate, RateCounter } from '@valvur/kit';
import { AuthError, type AuthErrorCode } from '../auth-errors/auth-error.ts';
import type { IdentityConfig } from '../config.ts';

const GUESSES: Rate = { times: 20, minutes: 15 };
const MESSAGE_PAUSE: Rate = { times: 1, minutes: 1 };
const MESSAGES: Rate = { times: 10, minutes: 60 };
const INVITATIONS: Rate = { times: 500, minutes: 24 * 60 };

/** Kept by address, whether or not it has an account, so they reveal nothing. */
@Injectable()
export class RateLimits {
  constructor(
    @Inject(CONFIG) private readonly config: IdentityConfig,
    private readonly counter: RateCounter,
  ) {}

  request({ address }: ClientInfo): Promise<void> {
    return this.count(`ip:${networkOf(address)}`, {
      times: this.config.AUTH_REQUESTS_PER_ADDRESS,
      minutes: 5,
    });
  }

  /** Counts a try at a secret before it is made, so that tries in parallel count too. A right one clears the count. */
  async guess(target: string, isRight: () => Promise<boolean>): Promise<boolean> {
    const key = `guess:${target}`;
    await this.count(key, GUESSES);
    if (!(await isRight())) return false;
    await this.counter.clear(key);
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
    rate: Rate,
    refusal: AuthErrorCode = 'over_request_rate_limit',
  ): Promise<void> {
    if (!(await this.counter.admits(key, rate))) throw new AuthError(refusal);
  }
}

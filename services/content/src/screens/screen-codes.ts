import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database, DomainError, networkOf, RateCounter, Vault } from '@valvur/kit';

/** Without i, l, o and u, since it is typed with a television's remote. Twenty of these are 100 bits. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const LENGTH = 20;

const WRONG_CODES = { times: 20, minutes: 10 };

/** A code is found by its digest, and kept sealed so that the editor can show it again. */
@Injectable()
export class ScreenCodes {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly rates: RateCounter,
  ) {}

  async issue(screenId: string): Promise<void> {
    const code = Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
    await this.withdraw(screenId);
    await this.database.insert('screen_codes', {
      screenId,
      digest: this.digestOf(code),
      sealedCode: await this.vault.seal(code),
    });
  }

  async withdraw(screenId: string): Promise<void> {
    await this.database.sql`delete from screen_codes where screen_id = ${screenId}`;
  }

  async screenOf(code: string): Promise<string> {
    const [found] = await this.database.sql<{ screenId: string }[]>`
      select screen_id from screen_codes where digest = ${this.digestOf(code)}`;
    if (!found) throw new DomainError('screen_not_found');
    return found.screenId;
  }

  /**
   * Past the limit even a right code is refused, or guessing could go on. But a building shares one address,
   * so a code that has worked from there before still does.
   */
  async admit(code: string, clientAddress: string): Promise<string> {
    const { sql } = this.database;
    const network = networkOf(clientAddress);
    const visit = { digest: this.digestOf(code), network: this.vault.sign(network) };
    const before =
      await sql`select from screen_visits where digest = ${visit.digest} and network = ${visit.network}`;
    if (before.length > 0) return this.screenOf(code);

    // Counted before it is tried, so that tries in parallel count too.
    const key = `screen-code:${network}`;
    await this.rates.enforce(key, WRONG_CODES);
    const screenId = await this.screenOf(code);
    await this.rates.forgiveOne(key);
    await sql`
      insert into screen_visits select digest, ${visit.network} from screen_codes where digest = ${visit.digest} for share
      on conflict do nothing`;
    return screenId;
  }

  private digestOf(code: string): string {
    return this.vault.sign(`screen ${code.toLowerCase()}`);
  }
}

import { randomBytes, randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Metadata } from '@valvur/contracts';
import { Clock, Database, Vault } from '@valvur/kit';
import type { Address } from '../users/address.ts';

export type CodePurpose =
  'signup' | 'magiclink' | 'recovery' | 'invite' | 'email_change' | 'phone_change' | 'reauthentication';

const MAX_ATTEMPTS = 5;

/** Several accounts may be changing to one address; none may displace another's code. */
const KEPT_PER_USER: CodePurpose[] = ['email_change', 'phone_change'];

/** What takes effect only once the code is redeemed. */
export interface Pending {
  /** The id that the new user will have. */
  userId?: string;
  passwordHash?: string;
  /** The password may be a stranger's, so it is never set. It is kept only to answer sign-ins alike. */
  contested?: boolean;
  metadata?: Metadata;
  newAddress?: string;
}

export interface StoredCode {
  address: string;
  purpose: CodePurpose;
  userId: string | null;
  pending: Pending;
}

export interface CodeSecrets {
  code: string;
  /** A link's `token_hash`. */
  linkToken: string;
}

export function sixDigits(): string {
  return String(randomInt(1_000_000)).padStart(6, '0');
}

function lifetimeMinutes(purpose: CodePurpose, { channel }: Address): number {
  if (purpose === 'invite') return 24 * 60;
  return channel === 'sms' || purpose === 'reauthentication' ? 10 : 60;
}

/** Codes and links. Only keyed digests are stored: six digits are too few for a plain hash to hide. */
@Injectable()
export class OneTimeCodes {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  /** Replaces an earlier code of that purpose. */
  async issue(
    address: Address,
    purpose: CodePurpose,
    userId: string | null,
    pending: Pending = {},
  ): Promise<CodeSecrets> {
    const secrets = { code: sixDigits(), linkToken: randomBytes(32).toString('base64url') };
    await this.database.sql`
      insert into one_time_codes (address, purpose, owner, user_id, code_digest, link_digest, pending, expires_at)
      values (
        ${address.value}, ${purpose}, ${KEPT_PER_USER.includes(purpose) ? String(userId) : ''}, ${userId},
        ${this.codeDigest(address, secrets.code)}, ${this.linkDigest(secrets.linkToken)},
        ${this.database.json(pending)}, ${this.clock.after(lifetimeMinutes(purpose, address) * 60_000)}
      )
      on conflict (address, purpose, owner) do update set
        user_id = excluded.user_id, code_digest = excluded.code_digest, link_digest = excluded.link_digest,
        pending = excluded.pending, expires_at = excluded.expires_at, attempts = 0`;
    return secrets;
  }

  async find(address: Address, purpose: CodePurpose): Promise<StoredCode | undefined> {
    const [stored] = await this.database.sql<StoredCode[]>`
      select address, purpose, user_id, pending from one_time_codes
      where address = ${address.value} and purpose = ${purpose} and expires_at > ${this.clock.now()}
      order by expires_at desc limit 1`;
    return stored;
  }

  /** Call outside a transaction, so that a wrong attempt stays counted. */
  async redeemCode(address: Address, purposes: CodePurpose[], code: string): Promise<StoredCode | undefined> {
    const tried = await this.database.sql<{ isRight: boolean; linkDigest: string }[]>`
      update one_time_codes set attempts = attempts + 1
      where address = ${address.value} and purpose = any(${purposes}::text[]) and attempts < ${MAX_ATTEMPTS}
      returning code_digest = ${this.codeDigest(address, code)} as is_right, link_digest`;
    const right = tried.find(({ isRight }) => isRight);
    return right && this.take(right.linkDigest, purposes);
  }

  redeemLink(linkToken: string, purposes: CodePurpose[]): Promise<StoredCode | undefined> {
    return this.take(this.linkDigest(linkToken), purposes);
  }

  async withdraw(userId: string, purpose?: CodePurpose): Promise<void> {
    await this.database
      .sql`delete from one_time_codes where user_id = ${userId} ${this.database.andEquals('purpose', purpose)}`;
  }

  private async take(linkDigest: string, purposes: CodePurpose[]): Promise<StoredCode | undefined> {
    const [stored] = await this.database.sql<StoredCode[]>`
      delete from one_time_codes
      where link_digest = ${linkDigest} and purpose = any(${purposes}::text[]) and expires_at > ${this.clock.now()}
      returning address, purpose, user_id, pending`;
    return stored;
  }

  private codeDigest(address: Address, code: string): string {
    return this.vault.sign(`code:${address.value}:${code.replaceAll(/\s/g, '')}`);
  }

  private linkDigest(linkToken: string): string {
    return this.vault.sign(`link:${linkToken}`);
  }
}

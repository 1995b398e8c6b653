import { Injectable } from '@nestjs/common';
import type { AuthSession, HalfConfirmed, VerifyCode, VerifyType } from '@valvur/contracts';
import { type ClientInfo, Clock, Database } from '@valvur/kit';
import { AuthError } from '../auth-errors/auth-error.ts';
import { CompanyService } from '../companies/company.service.ts';
import { SessionService } from '../sessions/session.service.ts';
import { type Account, Accounts } from '../users/accounts.ts';
import { type Address, addressIn, toAddress } from '../users/address.ts';
import { type CodePurpose, OneTimeCodes, type StoredCode } from './one-time-codes.ts';

const PURPOSES: Record<VerifyType, CodePurpose[]> = {
  signup: ['signup'],
  magiclink: ['magiclink'],
  email: ['signup', 'magiclink'],
  sms: ['signup', 'magiclink'],
  recovery: ['recovery'],
  invite: ['invite'],
  email_change: ['email_change'],
  phone_change: ['phone_change'],
};

const HALF_CONFIRMED: HalfConfirmed = {
  code: '200',
  msg: 'Confirmed. Now confirm from the other address too.',
};

@Injectable()
export class CodeRedemption {
  constructor(
    private readonly database: Database,
    private readonly codes: OneTimeCodes,
    private readonly accounts: Accounts,
    private readonly companies: CompanyService,
    private readonly sessions: SessionService,
    private readonly clock: Clock,
  ) {}

  async verify(request: VerifyCode, client: ClientInfo): Promise<AuthSession | HalfConfirmed> {
    const purposes = PURPOSES[request.type];
    const code = request.token_hash
      ? await this.codes.redeemLink(request.token_hash, purposes)
      : await this.codes.redeemCode(addressIn(request), purposes, request.token ?? '');
    if (!code) throw new AuthError('otp_expired');

    switch (code.purpose) {
      case 'email_change':
      case 'phone_change': {
        const account = await this.database.transaction(() => this.changeAddress(code));
        return account
          ? this.sessions.open(account.userId, 'email_change', client, {
              bySms: code.purpose === 'phone_change',
            })
          : HALF_CONFIRMED;
      }
      default: {
        const { userId } = await this.database.transaction(() =>
          this.accountAt(toAddress(code.address), code),
        );
        const method = code.purpose === 'recovery' || code.purpose === 'invite' ? code.purpose : 'otp';
        return this.sessions.open(userId, method, client, {
          bySms: toAddress(code.address).channel === 'sms',
        });
      }
    }
  }

  private async accountAt(address: Address, { purpose, userId, pending }: StoredCode): Promise<Account> {
    const existing = await this.accounts.at(address);
    // The address may have changed hands, and a sign-up never opens somebody's confirmed account.
    const isStale = userId !== null && userId !== existing?.userId;
    if (isStale || (purpose === 'signup' && existing?.[address.confirmedField]))
      throw new AuthError('otp_expired');

    const passwordHash = pending.contested ? undefined : pending.passwordHash;
    if (existing) {
      if (passwordHash) await this.accounts.update(existing.userId, { passwordHash });
      return this.accounts.confirm(existing, address);
    }
    const account = await this.accounts.create({
      userId: pending.userId,
      [address.field]: address.value,
      [address.confirmedField]: this.clock.now().toISOString(),
      passwordHash,
      userMetadata: pending.metadata,
    });
    await this.companies.createForNewUser(account);
    return account;
  }

  /** Undefined while the other of two addresses has yet to confirm. */
  private async changeAddress({
    purpose,
    userId,
    address,
    pending,
  }: StoredCode): Promise<Account | undefined> {
    if (!userId || !pending.newAddress) throw new AuthError('otp_expired');
    const wanted = toAddress(pending.newAddress);
    const { sql } = this.database;
    const [change] = await sql<{ awaits: string[] }[]>`
      update address_changes set awaits = array_remove(awaits, ${address})
      where user_id = ${userId} and purpose = ${purpose} and new_address = ${wanted.value}
      returning awaits`;
    if (!change) throw new AuthError('otp_expired');
    if (change.awaits.length > 0) return undefined;

    await sql`delete from address_changes where user_id = ${userId} and purpose = ${purpose}`;
    return this.accounts.update(userId, {
      [wanted.field]: wanted.value,
      [wanted.confirmedField]: this.clock.now().toISOString(),
      [wanted.field === 'email' ? 'newEmail' : 'newPhone']: null,
    });
  }
}

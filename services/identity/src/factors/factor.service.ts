import { Injectable } from '@nestjs/common';
import type { EnrolFactor, EnrolledFactor } from '@valvur/contracts';
import { Clock, Database, newId, type SignedInUser, Vault } from '@valvur/kit';
import { assertMayChangeCredentials } from '../account/credential-access.ts';
import { ProofOfPresence } from '../account/proof-of-presence.ts';
import { AuthError } from '../auth-errors/auth-error.ts';
import { Accounts } from '../users/accounts.ts';
import { newTotp } from './totp.ts';

const MAX_FACTORS = 10;

export interface Factor {
  id: string;
  userId: string;
  factorType: 'totp' | 'phone';
  status: 'verified' | 'unverified';
  friendlyName: string;
  phone: string | null;
  sealedSecret: string | null;
}

@Injectable()
export class FactorService {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly proof: ProofOfPresence,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  async enrol(caller: SignedInUser, request: EnrolFactor): Promise<EnrolledFactor> {
    await this.proof.requireRecentSignIn(caller);
    const { userId, email, phone: ownPhone } = await this.accounts.get(caller.userId);
    const totp =
      request.factor_type === 'totp' ? await newTotp(request.issuer, email ?? ownPhone ?? userId) : undefined;
    const phone = request.factor_type === 'phone' ? request.phone : undefined;
    const factor: Factor = {
      id: newId(),
      userId,
      factorType: request.factor_type,
      status: 'unverified',
      friendlyName: request.friendly_name,
      phone: phone ?? null,
      sealedSecret: totp ? await this.vault.seal(totp.secret) : null,
    };

    await this.database.exclusively(`factors:${userId}`, async () => {
      const { sql } = this.database;
      // An enrolment that was abandoned must not block its name, nor linger as a way in.
      await sql`
        delete from factors where user_id = ${userId} and status = 'unverified'
          and (friendly_name = ${factor.friendlyName} or created_at < ${this.clock.after(-60 * 60_000)})`;
      const others = await sql<Factor[]>`select friendly_name from factors where user_id = ${userId}`;
      if (others.length >= MAX_FACTORS) throw new AuthError('too_many_enrolled_mfa_factors');
      if (factor.friendlyName && others.some(({ friendlyName }) => friendlyName === factor.friendlyName)) {
        throw new AuthError('mfa_factor_name_conflict');
      }
      await sql`insert into factors ${sql({ ...factor, createdAt: this.clock.now() })}`;
    });
    return { id: factor.id, type: factor.factorType, friendly_name: factor.friendlyName, totp, phone };
  }

  async get(userId: string, id: string): Promise<Factor> {
    const [factor] = await this.database.sql<
      Factor[]
    >`select * from factors where id = ${id} and user_id = ${userId}`;
    if (!factor) throw new AuthError('mfa_factor_not_found');
    return factor;
  }

  removeOwn(caller: SignedInUser, id: string): Promise<void> {
    assertMayChangeCredentials(caller);
    return this.remove(caller.userId, id);
  }

  remove(userId: string, id: string): Promise<void> {
    return this.database.transaction(async () => {
      const { sql } = this.database;
      const { status } = await this.get(userId, id);
      await sql`delete from factors where id = ${id}`;
      if (status === 'unverified') return;
      await this.accounts.record(userId, { type: 'RecordChange', what: 'factor-removed' });
      // With no factor left, no session meets a policy that asks for one.
      await sql`
        update sessions set aal = 'aal1'
        where user_id = ${userId} and not exists (select from factors where user_id = ${userId} and status = 'verified')`;
    });
  }
}

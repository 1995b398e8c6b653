import { Injectable } from '@nestjs/common';
import { type AccountChange, DescribeUser, type Metadata, NameUser } from '@valvur/contracts';
import {
  actAs,
  Clock,
  CommandOutbox,
  Database,
  EventStore,
  newId,
  violatedConstraint,
  workContext,
} from '@valvur/kit';
import { AuthError } from '../auth-errors/auth-error.ts';
import type { Address } from './address.ts';
import { descriptionOf } from './description.ts';
import { type UserCommand, userDecider } from './user.decider.ts';

/** A user's personal data and password, which stay out of events so that they can be erased. */
export interface Account {
  userId: string;
  email: string | null;
  phone: string | null;
  passwordHash: string | null;
  emailConfirmedAt: string | null;
  phoneConfirmedAt: string | null;
  newEmail: string | null;
  newPhone: string | null;
  userMetadata: Metadata;
  appMetadata: Metadata;
  bannedUntil: string | null;
  lastSignInAt: string | null;
  updatedAt: string;
}

const RECORDED_FIELDS: [keyof Account, AccountChange][] = [
  ['email', 'email'],
  ['phone', 'phone'],
  ['passwordHash', 'password'],
  ['userMetadata', 'profile'],
  ['bannedUntil', 'ban'],
];

const REACHING_FIELDS = ['email', 'phone', 'emailConfirmedAt', 'phoneConfirmedAt', 'userMetadata'] as const;

@Injectable()
export class Accounts {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly outbox: CommandOutbox,
    private readonly clock: Clock,
  ) {}

  async get(userId: string): Promise<Account> {
    const [account] = await this.database.sql<Account[]>`select * from accounts where user_id = ${userId}`;
    if (!account) throw new AuthError('user_not_found');
    return account;
  }

  async at({ field, value }: Address): Promise<Account | undefined> {
    const { sql } = this.database;
    const [account] = await sql<Account[]>`select * from accounts where ${sql(field)} = ${value}`;
    return account;
  }

  create(fields: Partial<Account>, { staff = false } = {}): Promise<Account> {
    const userId = fields.userId ?? newId();
    // Someone who signs up has no session yet, but is the one who acts.
    if (!workContext.getStore()?.actor) actAs({ type: 'user', id: userId });

    return this.write(async () => {
      const { sql } = this.database;
      await sql`insert into accounts ${sql(this.columnsOf({ ...fields, userId }))}`;
      await this.record(userId, { type: 'Register', staff });
      return this.announce(await this.get(userId));
    });
  }

  update(userId: string, fields: Partial<Account>): Promise<Account> {
    return this.write(async () => {
      const { sql } = this.database;
      await sql`update accounts set ${sql(this.columnsOf(fields))} where user_id = ${userId}`;
      for (const [field, what] of RECORDED_FIELDS) {
        if (fields[field] !== undefined) await this.record(userId, { type: 'RecordChange', what });
      }
      const account = await this.get(userId);
      return REACHING_FIELDS.some((field) => fields[field] !== undefined) ? this.announce(account) : account;
    });
  }

  /** Marks an address as proven. */
  async confirm(account: Account, { confirmedField }: Address): Promise<Account> {
    if (account[confirmedField]) return account;
    return this.update(account.userId, { [confirmedField]: this.clock.now().toISOString() });
  }

  async record(userId: string, command: UserCommand): Promise<void> {
    await this.store.execute(userDecider, { id: userId, companyId: null }, command);
  }

  /** Call while the account's row is locked, so that the database's time puts descriptions in order. */
  private async announce(account: Account): Promise<Account> {
    const [{ atMicros }] = await this.database.sql<[{ atMicros: number }]>`
      select (extract(epoch from clock_timestamp()) * 1000000)::bigint as at_micros`;
    const description = descriptionOf(account);
    const { userId, name, email, phone } = description;
    await this.outbox.send(DescribeUser, { ...description, atMicros });
    await this.outbox.send(NameUser, { userId, name: name || (email ?? phone ?? ''), atMicros });
    return account;
  }

  private columnsOf(fields: Partial<Account>): Record<string, string | null> {
    const given = Object.entries({ ...fields, updatedAt: this.clock.now().toISOString() }).filter(
      ([, value]) => value !== undefined,
    );
    return Object.fromEntries(given) as Record<string, string | null>;
  }

  private async write(work: () => Promise<Account>): Promise<Account> {
    try {
      return await this.database.transaction(work);
    } catch (error) {
      if (violatedConstraint(error) === 'accounts_email_key') throw new AuthError('email_exists');
      if (violatedConstraint(error) === 'accounts_phone_key') throw new AuthError('phone_exists');
      throw error;
    }
  }
}

import { Injectable } from '@nestjs/common';
import {
  type AuthUser,
  TOKEN_AUDIENCE,
  type UserAttributes,
  type UserList,
  type UserListQuery,
} from '@valvur/contracts';
import { Clock, Database } from '@valvur/kit';
import { AuthError } from '../auth-errors/auth-error.ts';
import { OneTimeCodes } from '../codes/one-time-codes.ts';
import { SessionService } from '../sessions/session.service.ts';
import { type Account, Accounts } from '../users/accounts.ts';
import { mergeMetadata } from '../users/merge-metadata.ts';
import { hashStrongPassword } from '../users/password-strength.ts';
import { UserViews } from '../users/user-views.ts';

const UNIT_MS: Record<string, number> = { h: 3_600_000, m: 60_000, s: 1_000 };

@Injectable()
export class AdminUsers {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly users: UserViews,
    private readonly sessions: SessionService,
    private readonly codes: OneTimeCodes,
    private readonly clock: Clock,
  ) {}

  async create(attributes: UserAttributes): Promise<AuthUser> {
    if (!attributes.email && !attributes.phone)
      throw new AuthError('validation_failed', 'Send `email` or `phone`');
    const fields = await this.fieldsOf(attributes);
    const { userId } = await this.accounts.create(fields, { staff: attributes.role === 'staff' });
    return this.users.of(userId);
  }

  async update(userId: string, attributes: UserAttributes): Promise<AuthUser> {
    const fields = await this.fieldsOf(attributes, await this.accounts.get(userId));
    await this.database.transaction(async () => {
      await this.accounts.update(userId, fields);
      if (attributes.role)
        await this.accounts.record(userId, { type: 'SetStaff', staff: attributes.role === 'staff' });
      if (!fields.passwordHash) return;
      await this.sessions.endAll(userId);
      await this.codes.withdraw(userId);
    });
    return this.users.of(userId);
  }

  async list({ page, per_page }: UserListQuery): Promise<{ list: UserList; total: number }> {
    const { sql } = this.database;
    const [{ total }] = await sql<[{ total: number }]>`select count(*) as total from users`;
    const rows = await sql<
      { id: string }[]
    >`select id from users order by id desc limit ${per_page} offset ${(page - 1) * per_page}`;
    const users: AuthUser[] = [];
    for (const { id } of rows) users.push(await this.users.of(id));
    return { list: { users, aud: TOKEN_AUDIENCE }, total };
  }

  private async fieldsOf(given: UserAttributes, current?: Account): Promise<Partial<Account>> {
    // A changed address is unproven, unless staff vouch for it.
    const confirmedAt = (field: 'email' | 'phone'): string | null | undefined => {
      if (given[`${field}_confirm`]) return this.clock.now().toISOString();
      return given[field] && given[field] !== current?.[field] ? null : undefined;
    };
    return {
      email: given.email,
      phone: given.phone,
      emailConfirmedAt: confirmedAt('email'),
      phoneConfirmedAt: confirmedAt('phone'),
      passwordHash: given.password === undefined ? undefined : await hashStrongPassword(given.password),
      userMetadata: mergeMetadata(current?.userMetadata ?? {}, given.user_metadata),
      appMetadata: mergeMetadata(current?.appMetadata ?? {}, given.app_metadata),
      bannedUntil: given.ban_duration === undefined ? undefined : this.endOfBan(given.ban_duration),
    };
  }

  private endOfBan(duration: string): string | null {
    if (duration === 'none') return null;
    const parts = [...duration.matchAll(/(\d+)(\w)/g)].map(
      ([, count, unit = '']) => Number(count) * (UNIT_MS[unit] ?? 0),
    );
    return this.clock.after(parts.reduce((sum, ms) => sum + ms, 0)).toISOString();
  }
}

import { Injectable } from '@nestjs/common';
import {
  type AuthFactor,
  type AuthIdentity,
  type AuthUser,
  type Membership,
  ssoProviderOf,
  TOKEN_AUDIENCE,
} from '@valvur/contracts';
import { Database } from '@valvur/kit';
import { v5 } from 'uuid';
import { type Account, Accounts } from './accounts.ts';

/** Users as `/auth/v1` shows them. */
@Injectable()
export class UserViews {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
  ) {}

  /** A single-sign-on session sees only its own company, and is never staff. */
  async of(userId: string, ssoCompanyId: string | null = null): Promise<AuthUser> {
    const { sql } = this.database;
    const account = await this.accounts.get(userId);
    const [[user], memberships, outside, factors] = await Promise.all([
      sql<[{ staff: boolean; createdAt: string }]>`select staff, created_at from users where id = ${userId}`,
      sql<
        Membership[]
      >`select company_id as id, role from members where user_id = ${userId} order by joined_at, company_id`,
      sql<AuthIdentity[]>`
        select id as identity_id, subject as id, user_id, provider, data as identity_data, created_at
        from identities where user_id = ${userId} order by created_at`.transform(false),
      sql<AuthFactor[]>`
        select id, factor_type, status, friendly_name, phone, created_at
        from factors where user_id = ${userId} order by id`.transform(false),
    ]);
    const identities = [...ownIdentitiesOf(account, user.createdAt), ...outside].filter(
      ({ provider }) =>
        !ssoCompanyId || !provider.startsWith('sso:') || provider === ssoProviderOf(ssoCompanyId),
    );
    const companies = memberships.filter(({ id }) => !ssoCompanyId || id === ssoCompanyId);
    return toAuthUser(account, {
      createdAt: user.createdAt,
      staff: user.staff && !ssoCompanyId,
      companies,
      identities,
      factors: [...factors],
      ssoCompanyId,
    });
  }

  /** What a stranger is shown in place of a user: it looks the same whether or not the address has an account. */
  unconfirmed(fields: Pick<Account, 'userId' | 'userMetadata' | 'updatedAt'> & Partial<Account>): AuthUser {
    const account = { ...NOTHING_YET, ...fields };
    const identities = ownIdentitiesOf(account, account.updatedAt);
    return toAuthUser(account, {
      createdAt: account.updatedAt,
      staff: false,
      companies: [],
      identities,
      factors: [],
      ssoCompanyId: null,
    });
  }
}

const NOTHING_YET = {
  email: null,
  phone: null,
  passwordHash: null,
  emailConfirmedAt: null,
  phoneConfirmedAt: null,
  newEmail: null,
  newPhone: null,
  appMetadata: {},
  bannedUntil: null,
  lastSignInAt: null,
};

interface UserFacts extends Pick<AuthUser, 'identities' | 'factors'> {
  createdAt: string;
  staff: boolean;
  companies: Membership[];
  ssoCompanyId: string | null;
}

function ownIdentitiesOf(account: Account, createdAt: string): AuthIdentity[] {
  const { userId } = account;
  return (['email', 'phone'] as const)
    .filter((provider) => account[provider] !== null)
    .map((provider) => ({
      identity_id: v5(provider, userId),
      id: userId,
      user_id: userId,
      provider,
      identity_data: { sub: userId, [provider]: account[provider] },
      created_at: createdAt,
    }));
}

function toAuthUser(
  account: Account,
  { createdAt, staff, companies, identities, factors, ssoCompanyId }: UserFacts,
): AuthUser {
  const providers = [...new Set(identities.map(({ provider }) => provider))];
  return {
    id: account.userId,
    aud: TOKEN_AUDIENCE,
    role: 'authenticated',
    email: account.email ?? '',
    phone: account.phone?.slice(1) ?? '',
    email_confirmed_at: account.emailConfirmedAt,
    phone_confirmed_at: account.phoneConfirmedAt,
    new_email: account.newEmail ?? undefined,
    new_phone: account.newPhone?.slice(1),
    last_sign_in_at: account.lastSignInAt,
    banned_until: account.bannedUntil,
    app_metadata: {
      ...account.appMetadata,
      provider: providers[0] ?? 'email',
      providers,
      staff,
      companies,
      sso_company_id: ssoCompanyId ?? undefined,
    },
    user_metadata: account.userMetadata,
    identities,
    factors,
    is_anonymous: false,
    created_at: createdAt,
    updated_at: account.updatedAt,
  };
}

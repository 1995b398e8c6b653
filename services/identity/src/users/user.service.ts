import { Injectable } from '@nestjs/common';
import {
  type AuthUser,
  type CreateUser,
  type Membership,
  PASSWORD_LENGTH,
  TOKEN_AUDIENCE,
} from '@valvur/contracts';
import { Clock, Database, EventStore, newId } from '@valvur/kit';
import { AuthError } from '../auth-errors/auth-error.ts';
import { hashPassword, passwordMatches } from './passwords.ts';
import { userDecider } from './user.decider.ts';

interface Credentials {
  userId: string;
  email: string;
  passwordHash: string;
  emailConfirmedAt: string | null;
  lastSignInAt: string | null;
}

type UserRow = Pick<Credentials, 'email' | 'emailConfirmedAt' | 'lastSignInAt'> & {
  staff: boolean;
  createdAt: string;
};

@Injectable()
export class UserService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly clock: Clock,
  ) {}

  async create({ email, password, email_confirm, role }: CreateUser): Promise<AuthUser> {
    const { min, max } = PASSWORD_LENGTH;
    if (password.length < min || password.length > max) {
      throw new AuthError('weak_password', `A password has ${min} to ${max} characters`, ['length']);
    }
    const credentials: Credentials = {
      userId: newId(),
      email,
      passwordHash: await hashPassword(password),
      emailConfirmedAt: email_confirm ? this.clock.now().toISOString() : null,
      lastSignInAt: null,
    };
    await this.database.transaction(async () => {
      const { sql } = this.database;
      const stored = await sql`insert into credentials ${sql(credentials)} on conflict (email) do nothing`;
      if (stored.count === 0) throw new AuthError('email_exists');
      const user = { id: credentials.userId, companyId: null };
      await this.store.execute(userDecider, user, { type: 'RegisterUser', staff: role === 'staff' });
    });
    return this.get(credentials.userId);
  }

  /** Returns the user's id. An unknown address and a wrong password get the same refusal. */
  async authenticate(email: string, password: string): Promise<string> {
    const { sql } = this.database;
    const [found] = await sql<Credentials[]>`select * from credentials where email = ${email}`;
    const matches = await passwordMatches(password, found?.passwordHash);
    if (!found || !matches) throw new AuthError('invalid_credentials');
    if (!found.emailConfirmedAt) throw new AuthError('email_not_confirmed');

    await sql`update credentials set last_sign_in_at = ${this.clock.now()} where user_id = ${found.userId}`;
    return found.userId;
  }

  async get(id: string): Promise<AuthUser> {
    const { sql } = this.database;
    const [user] = await sql<UserRow[]>`
      select email, email_confirmed_at, last_sign_in_at, staff, created_at
      from users join credentials on user_id = id
      where id = ${id}`;
    if (!user) throw new AuthError('user_not_found');
    const companies = await sql<Membership[]>`
      select company_id as id, role from members where user_id = ${id} order by joined_at, company_id`;

    return {
      id,
      aud: TOKEN_AUDIENCE,
      role: 'authenticated',
      email: user.email,
      email_confirmed_at: user.emailConfirmedAt,
      last_sign_in_at: user.lastSignInAt,
      app_metadata: { provider: 'email', providers: ['email'], staff: user.staff, companies: [...companies] },
      user_metadata: {},
      is_anonymous: false,
      created_at: user.createdAt,
    };
  }
}

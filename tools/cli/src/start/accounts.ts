import { routes, type UserAttributes } from '@valvur/contracts';
import { type SignIn, UserError } from '@valvur/servers';
import { type ApiClient, ApiError } from '../api/client.ts';
import { Session } from '../api/session.ts';
import type { Secrets } from './secrets.ts';

const COMPANY_NAME = 'Demo company (sample)';

/** Makes whichever of the two accounts and the customer's company is missing. */
export async function ensureAccounts(api: ApiClient, { accounts, operatorKey }: Secrets): Promise<void> {
  await ensureUser(api, operatorKey, accounts.staff, 'staff');
  await ensureUser(api, operatorKey, accounts.customer, 'authenticated');

  const customer = new Session(api, accounts.customer);
  const companyId = await customer.companyId().catch((error: unknown) => {
    if (!(error instanceof ApiError && error.code === 'invalid_credentials')) throw error;
    throw new UserError(
      `${accounts.customer.email} does not have the password in secrets.json. Does this database belong to another data folder?`,
    );
  });
  if (companyId === undefined) {
    await customer.call(routes.createCompany, { body: { name: COMPANY_NAME } }, 'demo-company');
  }
}

async function ensureUser(
  api: ApiClient,
  operatorKey: string,
  signIn: SignIn,
  role: UserAttributes['role'],
): Promise<void> {
  try {
    await api.call(
      routes.createUser,
      { body: { ...signIn, email_confirm: true, role } },
      { token: operatorKey },
    );
  } catch (error) {
    if (!(error instanceof ApiError && error.code === 'email_exists')) throw error;
  }
}

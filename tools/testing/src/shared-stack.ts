import { routes, AuthSession, type UserAttributes } from '@valvur/contracts';
import { generateSecret, type SignIn, StackInfo } from '@valvur/servers';
import type { Stack } from './stack.ts';
import { uniqueEmail } from './unique-email.ts';

/** How the global set-up tells the test workers whom to ask for the shared stack. */
export const SHARED_STACK_VARIABLE = 'VALVUR_TEST_SHARED_STACK_URL';

/**
 * The one stack that a run's test files share, with a staff account, a customer and a company made for the caller.
 * Starting a stack costs more than most files' tests do. A file that stops a process, needs a setting or changes
 * what all companies see must use `startStack` instead.
 */
export async function joinSharedStack(): Promise<Stack> {
  const hostUrl = process.env[SHARED_STACK_VARIABLE];
  if (hostUrl === undefined) throw new Error('Only files named *.e2e.spec.ts can join the shared stack.');
  const info = StackInfo.parse(await jsonOf(await fetch(hostUrl)));

  async function post(path: string, body: object, token = ''): Promise<unknown> {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    return jsonOf(await fetch(info.url + path, { method: 'POST', headers, body: JSON.stringify(body) }));
  }

  async function tokenOf(account: SignIn): Promise<string> {
    return AuthSession.parse(await post('/auth/v1/token?grant_type=password', account)).access_token;
  }

  const staffToken = await tokenOf(info.accounts.staff);
  async function newAccount(name: string, role: UserAttributes['role']): Promise<SignIn> {
    const account = { email: uniqueEmail(name), password: generateSecret(12) };
    await post(routes.createUser.path, { ...account, email_confirm: true, role }, staffToken);
    return account;
  }

  const customer = await newAccount('customer', 'authenticated');
  const staff = await newAccount('staff', 'staff');
  await post(routes.createCompany.path, { name: 'Demo company (sample)' }, await tokenOf(customer));
  return { info: { ...info, accounts: { customer, staff } } };
}

async function jsonOf(response: Response): Promise<unknown> {
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

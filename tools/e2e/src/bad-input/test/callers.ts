import type { RegisteredGateway } from '@valvur/contracts';
import type { TestStack } from '@valvur/testing';
import { TOTP } from 'otpauth';
import { type Customer, signIn } from '../../test/customer.ts';
import type { KnownValues } from '../known-values.ts';
import type { Operation } from '../operations.ts';
import type { Callers } from '../prober.ts';

export const PASSWORD = 'a sample of seven quite unrelated words';

export interface Credentials {
  customer: Customer;
  staff: Customer;
  apiKey: string;
  operatorKey: string;
  gateway: RegisteredGateway;
  /** What providers prove themselves with, by operation. The document does not tell of these. */
  providerHeaders: Record<string, Record<string, string>>;
}

/** These can sign out, lock or erase their caller, so they get one who is replaced when that happens. */
const actsOnCaller = ({ path, schemes }: Operation) =>
  schemes.join() === 'accessToken' && /^\/(auth\/v1|api\/v1\/account)\//.test(path);

export async function callersOf(
  stack: TestStack,
  credentials: Credentials,
  known: KnownValues,
): Promise<Callers> {
  const { customer, staff, apiKey, operatorKey, gateway, providerHeaders } = credentials;
  const bearer = (token: string) => ({ authorization: `Bearer ${token}` });
  let count = 0;

  async function newUser() {
    const account = { email: `passing-${++count}@clinic.example`, password: PASSWORD };
    await staff.call('POST', '/auth/v1/admin/users', { ...account, email_confirm: true });
    const user = await signIn(stack, account);
    const [session] = await user.list('account/sessions');
    known.set({ sessions: [session.id] });
    await enrol(user);
    return user;
  }

  async function enrol(user: Customer) {
    const { body: factor } = await user.call('POST', '/auth/v1/factors', { factor_type: 'totp' });
    const { body: challenge } = await user.call('POST', `/auth/v1/factors/${factor.id}/challenge`);
    const code = factor.totp && new TOTP({ secret: factor.totp.secret }).generate();
    known.set({ factors: [factor.id], challenge_id: [challenge.id], 'verifyFactor.code': [code] });
  }

  let passing = await newUser();
  return {
    headersFor(operation, dice) {
      const { schemes, id } = operation;
      if (actsOnCaller(operation)) return bearer(passing.token);
      if (schemes.includes('operatorKey')) return bearer(dice?.oneIn(4) ? operatorKey : staff.token);
      if (schemes.includes('accessToken')) return bearer(dice?.oneIn(8) ? apiKey : customer.token);
      if (schemes.includes('gatewaySecret'))
        return { authorization: `Basic ${btoa(`${gateway.mqtt.username}:${gateway.mqtt.password}`)}` };
      if (schemes.length > 0) throw new Error(`No caller has ${schemes.join(' or ')}`);
      return providerHeaders[id] ?? {};
    },
    async noteAnswer(operation, status) {
      if (!actsOnCaller(operation)) return;
      const isSpent = status === 429 || (await passing.call('GET', '/auth/v1/user')).status !== 200;
      if (isSpent) passing = await newUser();
      // A challenge is good for one answer, and its code for half a minute.
      else if (operation.id === 'verifyFactor') await enrol(passing);
    },
  };
}

import { ApiKeyScope } from '@valvur/contracts';
import { type Customer, signIn, signInAsStranger } from '../../test/customer.ts';
import { KnownValues } from '../known-values.ts';
import type { Target } from '../prober.ts';
import { ValidDrafts } from '../valid-drafts.ts';
import { callersOf } from './callers.ts';
import { billing } from './furniture/billing.ts';
import { content } from './furniture/content.ts';
import { identity } from './furniture/identity.ts';
import { monitoring } from './furniture/monitoring.ts';
import type { Product } from './stand-ins.ts';

/** Makes what generated requests could not make by themselves: readings, an alarm, tokens that come by mail. */
export async function furnish(product: Product): Promise<Target> {
  const { stack, receiver, openId, operatorKey } = product;
  const [customer, staff] = await Promise.all([signIn(stack), signInAsStranger(stack)]);
  const idOf = async (user: Customer) => (await user.call('GET', '/auth/v1/user')).body.id;
  const [company] = await customer.list('companies');
  const apiKey = await customer.create('api-keys', { name: 'Sample', scopes: [...ApiKeyScope.values] });
  const owner = { ...customer, id: await idOf(customer), companyId: company.id };

  const areas = await Promise.all(
    [identity, monitoring, content, billing].map((area) => area(product, owner, staff)),
  );
  const known = new KnownValues([owner.id, await idOf(staff), apiKey.id]);
  for (const { values } of areas) known.set(values);
  const credentials = {
    customer,
    staff,
    operatorKey,
    apiKey: apiKey.secret,
    gateway: await customer.register('Sends over HTTP'),
    providerHeaders: Object.assign({}, ...areas.map(({ headers }) => headers)),
  };
  return {
    url: stack.info.url,
    ownOrigins: [stack.info.url, receiver.url, openId.issuer],
    callers: await callersOf(stack, credentials, known),
    known,
    drafts: new ValidDrafts(known, Object.assign({}, ...areas.map(({ samples }) => samples))),
  };
}

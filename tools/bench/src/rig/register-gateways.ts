import { type RegisteredGateway, routes } from '@valvur/contracts';
import { atOnce } from '@valvur/testing';
import type { Rig } from './rig.ts';

/** Through the API, as the customer. They are named by their numbers, from `first` to `last`. */
export async function registerGateways(
  { customer }: Rig,
  first: number,
  last: number,
): Promise<RegisteredGateway[]> {
  const gateways: RegisteredGateway[] = [];
  const names = Array.from({ length: last - first + 1 }, (_, index) => `Sample gateway ${first + index}`);
  await atOnce(8, names, async (name) => {
    // A day, so that a gateway which is silent during another scenario raises no alarm.
    const body = { name, expectedIntervalSeconds: 24 * 60 * 60 };
    gateways.push(await customer.call(routes.registerGateway, { body }, name));
  });
  return gateways;
}

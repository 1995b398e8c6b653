import { ApiClient, Session } from '@valvur/cli/api';
import { routes } from '@valvur/contracts';
import type { TestStack } from '@valvur/testing';

const REGISTERING_AT_ONCE = 8;

/** Through the API, as the customer. Returns their codes. */
export async function registerGateways({ info }: TestStack, count: number): Promise<string[]> {
  const session = new Session(new ApiClient(info.url, new AbortController().signal), info.accounts.customer);
  const codes: string[] = [];
  const numbers = Array.from({ length: count }, (_, index) => index + 1).values();
  const registerSome = async (): Promise<void> => {
    for (const number of numbers) {
      const body = { name: `Sample gateway ${number}` };
      codes.push((await session.call(routes.registerGateway, { body }, body.name)).code);
    }
  };
  await Promise.all(Array.from({ length: REGISTERING_AT_ONCE }, registerSome));
  return codes;
}

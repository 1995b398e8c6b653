import type { Stack } from '@valvur/testing';
import { expect, vi } from 'vitest';
import { type Customer, inboxOf, signIn } from './customer.ts';

const PASSWORD = 'a sample pass phrase';

async function signInAs(stack: Stack, email: string) {
  const account = { email, password: PASSWORD };
  const caller = await signIn(stack, account);
  return { ...caller, ...account, id: (await caller.call('GET', '/auth/v1/user')).body.id as string };
}

export type Person = Awaited<ReturnType<typeof signInAs>>;

/** A new user, who is not staff, with a company of their own. */
export async function newOwner(stack: Stack, staff: Customer, email: string, companyName: string) {
  const account = { email, password: PASSWORD, email_confirm: true, user_metadata: { language: 'en' } };
  expect(await staff.call('POST', '/auth/v1/admin/users', account)).toMatchObject({ status: 200 });
  const company = await (await signInAs(stack, email)).create('companies', { name: companyName });
  // Again, since a service keeps what a session may do for two seconds.
  return { ...(await signInAs(stack, email)), companyId: company.id as string };
}

export type CompanyOwner = Awaited<ReturnType<typeof newOwner>>;

/** A new user who has taken up an invitation. */
export async function newMember(
  stack: Stack,
  owner: Customer,
  email: string,
  access: object,
  fullName?: string,
) {
  await owner.create('invitations', { email, ...access });
  const invitation = await vi.waitUntil(async () => (await inboxOf(stack, email))[0], 30_000);
  const [, token] = /token=([\w-]+)/.exec(invitation.text)!;
  await owner.call('POST', '/api/v1/invitations/acceptance', { token, password: PASSWORD, fullName });
  return signInAs(stack, email);
}

type Body = Awaited<ReturnType<Customer['call']>>['body'];

/** `GET`s a path under `/api/v1` until `find` gives something. */
export function eventually<Found>(caller: Customer, path: string, find: (body: Body) => Found) {
  const look = async () => {
    const { status, body } = await caller.call('GET', `/api/v1/${path}`);
    return status === 200 ? find(body) : undefined;
  };
  return vi.waitUntil(look, { timeout: 30_000, interval: 50 });
}

import {
  ApiKeyScope,
  COMPANY_HEADER,
  type Delivery,
  type Permission,
  permissionsOf,
  type RouteContract,
  routes,
} from '@valvur/contracts';
import { startReceiver, joinSharedStack, type Stack, uniqueEmail } from '@valvur/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Customer, signIn, withBearer } from '../test/customer.ts';
import { type CompanyOwner, newMember, newOwner, type Person } from '../test/people.ts';
import { subscribe } from '../test/subscribe.ts';
import { furnish } from './test/furnish.ts';
import { idPlacesOf, valueAt, withValueAt } from './test/id-places.ts';
import { type Sample, samplesWith, type Things } from './test/samples.ts';
import { type Answer, send } from './test/send.ts';

type RouteName = keyof typeof routes;

/** Somebody, and the things that are rightly theirs. */
interface Party {
  caller: Customer;
  things: Things;
  isLimited: boolean;
}

/** In the name of everything at company A's first site, which is what the outsiders try for. */
const MARK = 'kept-apart';

const cleanups = new AsyncDisposableStack();
let stack: Stack;
let ownerOfA: CompanyOwner;
let parties: Record<'owner' | 'otherCompany' | 'otherSite' | 'otherSiteKey', Party>;
let before: object;

beforeAll(async () => {
  stack = await joinSharedStack();
  const { url: webhookUrl } = cleanups.use(await startReceiver());
  const staff = await signIn(stack, stack.info.accounts.staff);
  const newSite = async (owner: Customer, name: string): Promise<string> =>
    (await owner.create('sites', { name, timeZone: 'UTC' })).id;
  const furnished = (mark: string, siteId: string, owner: Customer, keeper: Person) =>
    furnish({ stack, mark, siteId, owner, keeper, webhookUrl, cleanups });

  async function wholeCompany(mark: string, owner: CompanyOwner): Promise<Party> {
    const billed = { name: mark, email: `accounts@${mark}.example` };
    const siteId = await newSite(owner, mark);
    const [furniture, { subscription, invoice }] = await Promise.all([
      furnished(mark, siteId, owner, owner),
      subscribe(stack, owner, staff, billed),
    ]);
    const things = { ...furniture, subscription: subscription.id, invoice: invoice.id };
    return { caller: owner, things, isLimited: false };
  }

  async function secondSite(): Promise<Party> {
    const siteId = await newSite(ownerOfA, 'second-site');
    const admin = await newMember(stack, ownerOfA, uniqueEmail('admin'), {
      role: 'admin',
      siteIds: [siteId],
    });
    const furniture = await furnished('second-site', siteId, ownerOfA, admin);
    const unbilled = { subscription: crypto.randomUUID(), invoice: crypto.randomUUID() };
    return { caller: admin, things: { ...furniture, ...unbilled }, isLimited: true };
  }

  ownerOfA = await newOwner(stack, staff, `owner@${MARK}.example`, 'Company A');
  const [owner, otherSite, otherCompany] = await Promise.all([
    wholeCompany(MARK, ownerOfA),
    secondSite(),
    newOwner(stack, staff, uniqueEmail('owner'), 'Company B').then((it) => wholeCompany('company-b', it)),
  ]);
  const key = { name: 'Key', scopes: [...ApiKeyScope.values], siteIds: [otherSite.things.site] };
  const { secret } = await ownerOfA.create('api-keys', key);
  parties = {
    owner,
    otherCompany,
    otherSite,
    otherSiteKey: { ...otherSite, caller: withBearer(stack, secret) },
  };
  before = await allThatTheOwnerSees();
});
afterAll(() => cleanups.disposeAsync());

const memberRoutes = (Object.entries(routes) as [RouteName, RouteContract][]).filter(
  ([, { access }]) => !['public', 'staff', 'gateway'].includes(access),
);
const routesWithIds = memberRoutes.filter(([, route]) => idPlacesOf(route).length > 0);
const listingRoutes = memberRoutes.filter(
  ([name, { method, params, query }]) =>
    method === 'GET' && !params && query?.safeParse({}).success !== false && name !== 'reauthenticate',
);

const samplesOf = (name: RouteName, things: Things): Sample[] => [samplesWith(things)[name] ?? []].flat();

/** What of the owner's is in an answer, besides what the caller sent. */
function leaksIn({ text }: Answer, sent: Sample = {}) {
  const secrets = [MARK, ...Object.values(parties.owner.things)];
  return secrets.filter((secret) => text.includes(secret) && !JSON.stringify(sent).includes(secret));
}

/** Without what differs between any two answers: times, and the id of the request. */
function gistOf({ status, code, text }: Answer) {
  return { status, code, text: code ? '' : text.replaceAll(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, '') };
}

const LAGGING = new Set<RouteName>([
  'listAudit',
  'exportAudit',
  'exportAccount',
  'getUsage',
  'listDeliveries',
]);

async function allThatTheOwnerSees() {
  const { caller, things } = parties.owner;
  const byId = routesWithIds.filter(([, { method, params }]) => method === 'GET' && params);
  const asked = [
    // These follow other services' events, so they may still be catching up with the furnishing.
    ...listingRoutes.filter(([name]) => !LAGGING.has(name)),
    ...byId,
  ];
  const answers = asked.map(async ([name, route]) => {
    const [sample] = route.params ? samplesOf(name, things) : [];
    const { status, text } = await send(stack, caller, route, sample);
    return [name, { status, text: text.replaceAll(/"(lastSeenAt|lastUsedAt)":("[^"]*"|null)/g, '') }];
  });
  const messages = (await caller.list('deliveries')).filter(({ topic }: Delivery) => topic !== 'billing');
  return { ...Object.fromEntries(await Promise.all(answers)), messages };
}

it('has a sample for every place where a request can hold an id', () => {
  const untried = routesWithIds.flatMap(([name, route]) =>
    idPlacesOf(route)
      .filter(({ steps }) => !samplesOf(name, parties.owner.things).some((it) => valueAt(it, steps)))
      .map(({ label }) => `${name} ${label}`),
  );

  const withUnknownIds = memberRoutes.filter((entry) => entry[1].params && !routesWithIds.includes(entry));

  expect(untried).toEqual([]);
  expect(withUnknownIds.map(([name]) => name)).toEqual([]);
});

/** A rule at any site may have been given the company's webhooks and scenarios, so its back-test counts them. */
const isCountedAtEverySite = (name: RouteName, place: string) =>
  name === 'backTestRule' && /webhook|scenario/.test(place);

describe.each([
  ['the owner of another company', 'otherCompany'],
  ['an admin of another site', 'otherSite'],
  ['an API key of another site', 'otherSiteKey'],
] as const)('to %s', (_, who) => {
  /** Requests of their own, each with one id exchanged for the owner's, and for one that nobody has. */
  function intrusionsInto(name: RouteName, route: RouteContract) {
    const wanted = samplesOf(name, parties.owner.things);
    return samplesOf(name, parties[who].things).flatMap((own, index) =>
      idPlacesOf(route)
        .filter(({ steps }) => valueAt(own, steps))
        .filter(({ label }) => !(parties[who].isLimited && isCountedAtEverySite(name, label)))
        .map(({ label, steps }) => ({
          label,
          foreign: withValueAt(own, steps, valueAt(wanted[index], steps)!),
          madeUp: withValueAt(own, steps, crypto.randomUUID()),
        })),
    );
  }

  // These two only ever act on what is the caller's, so an id of another's may come to nothing.
  const mayAnswer = (name: RouteName) =>
    routes[name].method === 'GET' || name === 'backTestRule' || name === 'markInboxRead';

  // Buckets' names are one set for the installation, since a public address holds nothing else.
  it.concurrent.for(routesWithIds.filter(([name]) => name !== 'createBucket'))(
    "%s takes the owner's id for one that does not exist",
    async ([name, route], { expect }) => {
      const { caller } = parties[who];
      const tries = intrusionsInto(name, route).map(async ({ label, foreign, madeUp }) => {
        const [answer, toNothing] = await Promise.all(
          [foreign, madeUp].map((request) => send(stack, caller, route, request)),
        );
        expect(answer!.status, label).toBeLessThan(500);
        if (!mayAnswer(name)) expect(answer!.status, label).toBeGreaterThanOrEqual(400);
        expect(leaksIn(answer!, foreign), label).toEqual([]);
        expect(gistOf(answer!), label).toEqual(gistOf(toNothing!));
      });
      await Promise.all(tries);
    },
  );

  it("no list, summary or export holds anything of the owner's", async () => {
    for (const [name, route] of listingRoutes) {
      const answer = await send(stack, parties[who].caller, route);
      expect.soft(answer.status, name).toBeLessThan(500);
      expect.soft(leaksIn(answer), name).toEqual([]);
    }
  });
});

it("no route lets another company's owner act in company A by naming it", async () => {
  const { caller } = parties.otherCompany;
  for (const [name, route] of memberRoutes.filter(([, { access }]) => access.includes(':'))) {
    const [sample] = samplesOf(name, parties.owner.things);
    const answer = await send(stack, caller, route, sample, { [COMPANY_HEADER]: ownerOfA.companyId });
    expect.soft(answer.text, name).toContain('No such company');
  }
});

it("a payment page takes no other company's subscription", async () => {
  const { caller, things } = parties.otherCompany;
  const [{ id: companyB }] = await caller.list('companies');
  const pageOf = (companyId: string, subscriptionId: string) =>
    caller.call('GET', `/api/v1/pay/${companyId}-${subscriptionId}`);

  const own = await pageOf(companyB, things.subscription);
  expect(own.body.invoices).toMatchObject([{ id: things.invoice }]);
  expect((await pageOf(companyB, parties.owner.things.subscription)).status).toBe(404);
  expect((await pageOf(ownerOfA.companyId, things.subscription)).status).toBe(404);
});

it("none of this has changed or added anything in the owner's company", async () => {
  expect(await allThatTheOwnerSees()).toEqual(before);
});

describe('as a control', () => {
  it("the owner's own lists show what the outsiders' must not", async () => {
    const { caller, things } = parties.owner;
    const shown = await Promise.all(listingRoutes.map(([, route]) => send(stack, caller, route)));
    const seen = new Set(shown.flatMap((answer) => leaksIn(answer)));
    const unlisted = Object.entries(things).filter(([, id]) => !seen.has(id));

    expect(unlisted.map(([kind]) => kind).toSorted()).toEqual([
      'attachment',
      'challenge',
      'otherUnsentAttachment',
      'run',
      'unsentAttachment',
    ]);
  });

  const AT_A_SITE: string[] = permissionsOf({ role: 'admin', siteIds: [] });
  const isOpenAtASite = ({ access }: RouteContract, { isCompanyWide }: Sample) =>
    !isCompanyWide && (!access.includes(':') || AT_A_SITE.includes(access as Permission));

  it.each(['otherSite', 'otherCompany', 'owner'] as const)(
    'each request works with only the ids of its sender: %s',
    async (who) => {
      const { caller, things, isLimited } = parties[who];
      for (const name of Object.keys(samplesWith(things)) as RouteName[]) {
        const route: RouteContract = routes[name];
        for (const sample of samplesOf(name, things).filter((it) => !isLimited || isOpenAtASite(route, it))) {
          const { code, text } = await send(stack, caller, route, sample);
          expect.soft(code, `${name}: ${text.slice(0, 200)}`).toBe(sample.failsWith);
          expect.soft(text, name).not.toContain('"items":[]');
        }
      }
    },
  );
});

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import {
  type Permission,
  permissionsOf,
  type Role,
  roleAllows,
  ROLES,
  type RouteContract,
  routes,
  STATEFUL_SERVICES,
} from '@valvur/contracts';
import { startStack, type TestStack, VALVUR_MAIN } from '@valvur/testing';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { crash } from './test/crash.ts';
import { connect, type Customer, inboxOf, signIn, signInAsStranger, withBearer } from './test/customer.ts';
import { subscribe } from './test/subscribe.ts';
import { watch } from './test/websocket.ts';

const PASSWORD = 'a sample pass phrase';

let stack: TestStack;
let owner: Customer;
let stranger: Customer;
/** An admin who is limited to a site that has none of `owned`. */
let elsewhere: Customer;
let sites: { here: string; there: string };
const members = {} as Record<Role, Customer>;
/** The id of something of the owner's, by the name that it has in a route's path, query or body. */
let owned: Record<string, string>;

async function join(email: string, access: object) {
  await owner.create('invitations', { email, ...access });
  await vi.waitUntil(async () => (await inboxOf(stack, email)).length > 0, 30_000);
  const [, token] = /token=([\w-]+)/.exec((await inboxOf(stack, email))[0]!.text)!;
  await owner.call('POST', '/api/v1/invitations/acceptance', { token, password: PASSWORD });
  return signIn(stack, { email, password: PASSWORD });
}

const userIdOf = async (who: Customer) => (await who.call('GET', '/auth/v1/user')).body.id;

beforeAll(async () => {
  stack = await startStack();
  owner = await signIn(stack);
  stranger = await signInAsStranger(stack);
  const site = async (name: string) => (await owner.create('sites', { name, timeZone: 'Europe/Tallinn' })).id;
  sites = { here: await site('Here'), there: await site('There') };
  for (const role of ['viewer', 'operator', 'admin'] as const)
    members[role] = await join(`${role}@clinic.example`, { role });
  elsewhere = await join('elsewhere@clinic.example', { role: 'admin', siteIds: [sites.there] });
});
afterAll(() => stack.stop());

/** Every route is walked, so a new one needs nothing here but, if it takes them, a sample id or body. */
const allRoutes = Object.entries<RouteContract>(routes);
const permissionRoutes = allRoutes.filter(([, { access }]) => access.includes(':'));

const pathOf = (route: RouteContract, id: string = crypto.randomUUID()) =>
  route.path.replaceAll(/\{\w+\}/g, id);
type Schema = { shape?: object; options?: Schema[] };

/** Of a union, those of its first form. */
const idsIn = (schema?: Schema): string[] =>
  schema?.options
    ? idsIn(schema.options[0])
    : Object.keys(schema?.shape ?? {}).filter((key) => /Ids?$/.test(key) && key !== 'clientId');

const SCENARIO = {
  name: 'Night',
  timeZone: 'UTC',
  recipients: [{ type: 'webhook', id: crypto.randomUUID() }],
};

const RULE = { name: 'Rule', kind: 'Temperature', condition: { type: 'above', value: 8 }, actions: [] };

const SCREEN = { name: 'Hall', language: 'en' };
const REPORT = { name: 'Alarms', type: 'alarms', period: { type: 'last', days: 2 }, language: 'en' };

const BODIES: Record<string, object> = {
  createScreen: SCREEN,
  previewScreen: SCREEN,
  updateScreen: { ...SCREEN, sensorIds: [crypto.randomUUID()] },
  createReport: REPORT,
  updateReport: REPORT,
  runReport: {},
  previewQuantities: { gateway: 9, sensor: 9 },
  changeQuantities: { gateway: 9, sensor: 9 },
  updateSite: { name: 'Taken', timeZone: 'UTC' },
  updateMember: { role: 'viewer' },
  createInvitation: { email: 'new@clinic.example', role: 'viewer' },
  createApiKey: { name: 'Key', scopes: ['gateways:read'] },
  registerGateway: { name: 'Gateway' },
  changeGateway: { name: 'Taken' },
  changeSensor: { name: 'Taken' },
  replaceSensor: { sensorId: crypto.randomUUID() },
  createScenario: SCENARIO,
  updateScenario: SCENARIO,
  updateContact: { name: 'Taken', email: 'taken@clinic.example' },
  verifyPhone: { code: '000000' },
  changeWebhook: { name: 'Taken' },
  sendCommand: { type: 'switch', on: true },
  sendTestReading: { kind: 'Temperature', value: 9 },
  createRule: RULE,
  updateRule: { ...RULE, sensorId: crypto.randomUUID() },
  backTestRule: RULE,
  switchRule: { active: false },
  planMaintenance: { name: 'Window' },
  acknowledgeAlarm: {},
  snoozeAlarm: { minutes: 5 },
  openTicket: { subject: 'Help', text: 'Please' },
  replyToTicket: { text: 'Taken' },
  changeTicket: { status: 'closed' },
};

function ownedId(name: string) {
  expect(owned).toHaveProperty([name]);
  return owned[name]!;
}

describe('every route of every service', () => {
  it('has something of the owner to be tried on', async () => {
    const { gateway, sensorId, rule, report, mail } = await owner.fridge(sites.here);
    const { id: ruleId } = await owner.create('rules', rule);
    await report(9);
    await expect.poll(mail).toHaveLength(1);
    const [[alarm], [session]] = [await owner.list('alarms'), await owner.list('account/sessions')];

    const contact = await owner.create('contacts', { name: 'Sample', email: 'contact@clinic.example' });
    const recipients = [{ type: 'contact', id: contact.id, channels: ['email'] }];

    const { body: attachment } = await owner.call('POST', '/api/v1/attachments?name=log.json', {});
    const ticket = await owner.create('tickets', { ...BODIES['openTicket'], attachments: [attachment.id] });

    const saved = await owner.create('reports', { ...REPORT, siteIds: [sites.here] });

    const { subscription, invoice, payment } = await subscribe(stack, owner, stranger);

    owned = {
      subscriptions: subscription.id,
      invoices: invoice.id,
      payments: payment.id,
      screens: (await owner.create('screens', { ...SCREEN, sensorIds: [sensorId] })).id,
      reports: saved.id,
      'report-runs': (await owner.call('POST', `/api/v1/reports/${saved.id}/runs`, {})).body.id,
      tickets: ticket.id,
      attachments: attachment.id,
      contacts: contact.id,
      scenarios: (await owner.create('scenarios', { ...SCENARIO, active: false, recipients })).id,
      webhooks: (await owner.create('webhooks', { name: 'Never called', url: 'https://hooks.example/' })).id,
      deliveries: (await owner.list('deliveries'))[0].id,
      gateways: gateway.id,
      gatewayId: gateway.id,
      sensors: sensorId,
      sensorId,
      sensorIds: sensorId,
      commands: (await owner.create('commands', { type: 'status', gatewayId: gateway.id })).id,
      ruleId,
      rules: ruleId,
      alarms: alarm.id,
      alarmId: alarm.id,
      'maintenance-windows': (await owner.create('maintenance-windows', { name: 'Window', sensorId })).id,
      sites: sites.here,
      siteId: sites.here,
      siteIds: sites.here,
      members: await userIdOf(members.viewer),
      invitations: (await owner.create('invitations', { email: 'open@clinic.example', role: 'viewer' })).id,
      'api-keys': (await owner.create('api-keys', { name: 'Kept', scopes: ['gateways:read'] })).id,
      sessions: session.id,
      actorId: await userIdOf(owner),
      targetId: gateway.id,
    };
    expect(Object.values(owned)).not.toContain(undefined);
  });

  it.each(allRoutes.filter(([, { access }]) => access !== 'public'))(
    '%s gives an anonymous caller 401',
    async (_, route) => {
      expect((await fetch(stack.info.url + pathOf(route), { method: route.method })).status).toBe(401);
    },
  );

  it.each(allRoutes.filter(([, { access }]) => access === 'staff'))(
    "%s gives a company's owner 403",
    async (_, route) => {
      expect((await owner.call(route.method, pathOf(route))).status).toBe(403);
    },
  );

  it.each(permissionRoutes)('%s gives too low a role, and a key without the scope, 403', async (_, route) => {
    const scopes = [route.access === 'alarms:read' ? 'rules:read' : 'alarms:read'];
    const key = withBearer(stack, (await owner.create('api-keys', { name: 'Narrow', scopes })).secret);
    const tooLow = ROLES.filter((role) => !roleAllows(role, route.access as Permission)).map(
      (role) => members[role],
    );

    for (const caller of [key, ...tooLow])
      expect((await caller.call(route.method, pathOf(route))).status).toBe(403);
  });

  // Storage names things by bucket and path. Its own tests walk every operation as an outsider.
  const guarded = allRoutes.filter(
    ([, { access, orStaff }]) => !orStaff && (access === 'user' || access.includes(':')),
  );

  describe.each([
    ['another company', () => stranger],
    ['another site', () => elsewhere],
  ])('to a member of %s', (_, outsider) => {
    /** Managing the company is closed to a site's member whatever the id. */
    function refusalOf({ access }: RouteContract) {
      const atSite: string[] = permissionsOf({ role: 'admin', siteIds: [sites.there] });
      return outsider() === stranger || access === 'user' || atSite.includes(access) ? 404 : 403;
    }

    it.each(guarded.filter(([, { params }]) => params))(
      '%s gives 404 for an id in its path',
      async (name, route) => {
        const resource = /([\w-]+)\/\{id\}/.exec(route.path)![1]!;

        const { status } = await outsider().call(
          route.method,
          pathOf(route, ownedId(resource)),
          BODIES[name],
        );

        expect(status).toBe(refusalOf(route));
      },
    );

    it.each(guarded.filter(([, { body }]) => idsIn(body).length > 0))(
      '%s gives 404 for an id in its body',
      async (name, route) => {
        const ids = idsIn(route.body).map((key) => [key, key.endsWith('s') ? [ownedId(key)] : ownedId(key)]);
        const path = pathOf(route, await userIdOf(outsider()));

        const { status } = await outsider().call(route.method, path, {
          ...BODIES[name],
          ...Object.fromEntries(ids),
        });

        expect(status).toBe(refusalOf(route));
      },
    );

    it.each(permissionRoutes.filter(([, { method, params }]) => method === 'GET' && !params))(
      '%s lists nothing of it',
      async (_, route) => {
        for (const query of ['', ...idsIn(route.query).map((key) => `?${key}=${ownedId(key)}`)]) {
          const { status, text } = await outsider().call('GET', route.path + query);
          expect(status).toBeLessThan(500);
          expect(Object.values(owned).filter((id) => text.includes(id))).toEqual([]);
        }
      },
    );
  });
});

describe('a member who is limited to a site', () => {
  it("works there, and hears only that site's values", async () => {
    const [ours, theirs] = [await elsewhere.fridge(sites.there), await owner.fridge(sites.here)];
    await elsewhere.create('rules', ours.rule);
    expect((await elsewhere.call('POST', '/api/v1/gateways', { name: 'No site' })).status).toBe(400);
    const socket = await watch(
      stack,
      { type: 'auth', token: elsewhere.token },
      { type: 'subscribe', id: 'all', topic: { name: 'readings' } },
    );
    await socket.settle();

    await theirs.report(7);
    await expect.poll(theirs.history).toEqual([5, 7]);
    await ours.report(6);

    await expect
      .poll(() => socket.received.filter(({ type }) => type === 'readings'))
      .toMatchObject([{ items: [{ value: 6 }] }]);
    expect(await elsewhere.list('gateways')).toMatchObject([{ id: ours.gateway.id, siteName: 'There' }]);
  });
});

describe('in every service and on an open websocket', () => {
  const ONE_ROUTE_OF_EACH = ['sites', 'gateways', 'readings/latest', 'alarms', 'deliveries'];

  async function expectCutOff(caller: Customer, revoke: () => Promise<unknown>, status: number) {
    const statuses = () =>
      Promise.all(
        ONE_ROUTE_OF_EACH.map(async (path) => (await caller.call('GET', `/api/v1/${path}`)).status),
      );
    const socket = await watch(stack, { type: 'auth', token: caller.token });
    await socket.settle();
    expect(await statuses()).toEqual(Array(5).fill(200));

    await revoke();

    await expect.poll(statuses).toEqual(Array(5).fill(status));
    return (await socket.closed)[0];
  }

  it('signing out everywhere takes effect', async () => {
    const caller = await join('leaving@clinic.example', { role: 'operator' });
    const otherDevice = await signIn(stack, { email: 'leaving@clinic.example', password: PASSWORD });

    expect(
      await expectCutOff(caller, () => otherDevice.call('POST', '/auth/v1/logout?scope=global'), 401),
    ).toBe(4401);
  });

  it('removing a member takes effect', async () => {
    const caller = await join('removed@clinic.example', { role: 'operator' });
    const id = await userIdOf(caller);

    expect(await expectCutOff(caller, () => owner.call('DELETE', `/api/v1/members/${id}`), 403)).toBe(4401);
  });

  it('revoking a key takes effect', async () => {
    const scopes = ['sites:read', 'gateways:read', 'readings:read', 'alarms:read', 'deliveries:read'];
    const { id, secret } = await owner.create('api-keys', { name: 'Revoked', scopes });

    expect(
      await expectCutOff(
        withBearer(stack, secret),
        () => owner.call('DELETE', `/api/v1/api-keys/${id}`),
        401,
      ),
    ).toBe(4401);
  });
});

describe('the audit trail', () => {
  it("has every service's events, and verifies from the command line", async () => {
    const producers = async () =>
      new Set((await owner.list('audit?limit=1000')).map(({ type }: { type: string }) => type.split('.')[0]));
    await expect.poll(producers).toEqual(new Set(STATEFUL_SERVICES));
    expect(
      await owner.list(`audit?type=devices.gateway.registered&targetId=${owned['gatewayId']}`),
    ).toMatchObject([
      { actor: { type: 'user', label: stack.info.accounts.customer.email }, targetLabel: 'Fridge' },
    ]);

    expect(await owner.list('audit?type=billing.invoice')).toMatchObject([{ data: { currency: 'TRY' } }]);
    expect((await members.admin.list('audit?type=billing.invoice'))[0].data).toEqual({});
    expect(await owner.list('audit?type=alerts.alarm.fired')).toMatchObject([{ targetLabel: 'Too warm' }]);

    const { stdout } = await promisify(execFile)(process.execPath, [
      VALVUR_MAIN,
      'audit',
      'verify',
      `--data-dir=${stack.dataDir}`,
    ]);

    expect(stdout.match(/entries, ending in [\da-f]{64}/g)).toHaveLength(3);
  });
});

describe('an account made by SMS', () => {
  it('gets its code from the inbox, and when deleted takes its gateways offline for good', async () => {
    const phone = '+905550000000';
    const nobody = withBearer(stack, '');
    await nobody.call('POST', '/auth/v1/otp', { phone });
    await expect.poll(() => inboxOf(stack, phone)).toMatchObject([{ channel: 'sms' }]);
    const [token] = /\d{6}/.exec((await inboxOf(stack, phone))[0]!.text)!;
    const user = withBearer(
      stack,
      (await nobody.call('POST', '/auth/v1/verify', { type: 'sms', phone, token })).body.access_token,
    );
    const gateway = await user.register();

    expect((await user.call('POST', '/api/v1/account/deletion', {})).status).toBe(204);

    await expect.poll(() => connect(gateway).then(() => 'admitted', String)).toMatch(/not authorized/i);
  });
});

describe('the stack', () => {
  it('signs nobody out when identity crashes', async () => {
    await crash(stack, 'identity');

    await expect.poll(async () => (await owner.call('GET', '/api/v1/sites')).status).toBe(200);
  });

  it('starts again after the demo customer has changed their password', async () => {
    const { email, password } = stack.info.accounts.customer;
    await owner.call('PUT', '/auth/v1/user', { password: PASSWORD, current_password: password });

    await stack.restart();

    expect(await (await signIn(stack, { email, password: PASSWORD })).list('sites')).toHaveLength(2);
  });
});

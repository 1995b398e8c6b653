import { connect as connectNats } from '@nats-io/transport-node';
import { CLOSE_CODES, type RegisteredGateway } from '@valvur/contracts';
import { joinSharedStack, type Stack, uniqueEmail } from '@valvur/testing';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { connect, type Customer, inboxOf, signIn, withBearer } from '../test/customer.ts';
import { type CompanyOwner, eventually, newMember, newOwner, type Person } from '../test/people.ts';
import { watch } from '../test/websocket.ts';

type Fridge = Awaited<ReturnType<Customer['fridge']>>;

let stack: Stack;
let owner: CompanyOwner;
let stranger: CompanyOwner;
let sites: { here: string; there: string };
/** An admin of the owner's company, who is limited to `there`. */
let elsewhere: Person;

beforeAll(async () => {
  stack = await joinSharedStack();
  const staff = await signIn(stack, stack.info.accounts.staff);
  [owner, stranger] = await Promise.all([
    newOwner(stack, staff, uniqueEmail('owner'), 'Company A'),
    newOwner(stack, staff, uniqueEmail('owner'), 'Company B'),
  ]);
  const site = async (name: string) => (await owner.create('sites', { name, timeZone: 'UTC' })).id;
  sites = { here: await site('Here'), there: await site('There') };
  elsewhere = await newMember(stack, owner, uniqueEmail('there'), {
    role: 'admin',
    siteIds: [sites.there],
  });
});

const nobody = () => withBearer(stack, '');

async function reportAndStore({ report, history }: Fridge, value: number) {
  await report(value);
  await expect.poll(history).toContain(value);
}

/** Listens to every reading that the caller can get, and to one gateway by its id. */
async function listen({ token }: Customer, { gateway }: Fridge) {
  const socket = await watch(
    stack,
    { type: 'auth', token },
    { type: 'subscribe', id: 'all', topic: { name: 'readings' } },
    { type: 'subscribe', id: 'one', topic: { name: 'readings', gatewayId: gateway.id } },
  );
  await socket.settle();
  const values = () =>
    new Set(socket.received.flatMap(({ items = [] }) => items as { value: number }[]).map((it) => it.value));
  return { ...socket, values };
}

describe('the websocket', () => {
  it('gives no reading to another company, nor to a member or a key of another site', async () => {
    const [ours, neighbours, strangers] = await Promise.all([
      owner.fridge(sites.here),
      owner.fridge(sites.there),
      stranger.fridge(),
    ]);
    const key = await owner.create('api-keys', {
      name: 'Key',
      scopes: ['readings:read'],
      siteIds: [sites.there],
    });
    const callers = [owner, stranger, elsewhere, withBearer(stack, key.secret)];
    const sockets = await Promise.all(callers.map((caller) => listen(caller, ours)));
    const heard = () => sockets.map(({ values }) => [...values()].filter((value) => value !== 5));

    await ours.report(1);
    await expect.poll(() => heard()[0]).toEqual([1]);
    await Promise.all([neighbours.report(2), strangers.report(3)]);

    await expect.poll(heard).toEqual([[1, 2], [3], [2], [2]]);
  });

  it("closes on another company's id", async () => {
    const { closed, received } = await watch(
      stack,
      { type: 'auth', token: stranger.token, companyId: owner.companyId },
      { type: 'subscribe', id: 'all', topic: { name: 'readings' } },
    );

    expect((await closed)[0]).toBe(CLOSE_CODES.unauthenticated);
    expect(received).toMatchObject([{ type: 'error', code: 'company_not_found' }]);
  });

  it('tells a member of another site only what kind of thing has changed', async () => {
    const subscription = { type: 'subscribe', id: 'changes', topic: { name: 'changes' } };
    const { received, settle } = await watch(stack, { type: 'auth', token: elsewhere.token }, subscription);
    await settle();

    await owner.create('maintenance-windows', {
      name: 'Painting',
      scope: 'site',
      siteId: sites.here,
      startsAt: '2999-01-01T00:00:00Z',
    });

    await expect
      .poll(() => received)
      .toContainEqual({
        type: 'changes',
        id: 'changes',
        eventTypes: expect.arrayContaining([expect.stringMatching(/^alerts\.maintenance/)]),
      });
    expect(JSON.stringify(received)).not.toMatch(/Painting|[\da-f]{8}-/);
  });
});

describe('a gateway that has moved to another site', () => {
  it("is lost to the first site's members: its readings, its alarm and the link that they were mailed", async () => {
    const [moved, staying] = await Promise.all([owner.fridge(sites.there), owner.fridge(sites.there)]);
    const recipients = [elsewhere, owner].map(({ id }) => ({ type: 'member', id, channels: ['email'] }));
    const scenario = await owner.create('scenarios', {
      name: 'Both',
      severities: [],
      timeZone: 'UTC',
      recipients,
    });
    await owner.create('rules', { ...moved.rule, actions: [{ type: 'scenario', id: scenario.id }] });
    await moved.report(9);
    const linkOf = ({ email }: Person) =>
      vi.waitUntil(async () => {
        const mail = (await inboxOf(stack, email)).find(({ subject }) => subject.includes('Too warm'));
        return mail && { token: /#token=(\S+)/.exec(mail.text)![1] };
      }, 30_000);
    const [theirLink, ownersLink] = await Promise.all([linkOf(elsewhere), linkOf(owner)]);
    const follow = (step: string, link: object) => nobody().call('POST', `/api/v1/alarm-links/${step}`, link);
    const { body: alarm } = await follow('preview', theirLink);
    expect(alarm).toMatchObject({ siteName: 'There', state: 'firing' });

    await owner.call('PATCH', `/api/v1/gateways/${moved.gateway.id}`, { siteId: sites.here });
    await eventually(owner, `alarms/${alarm.id}`, ({ siteName }) => siteName === 'Here');

    for (const step of ['preview', 'acknowledgement'])
      expect((await follow(step, theirLink)).body).toMatchObject({ code: 'link_expired' });
    expect((await follow('preview', ownersLink)).body).toMatchObject({ siteName: 'Here', state: 'firing' });
    expect((await elsewhere.call('GET', `/api/v1/alarms/${alarm.id}`)).status).toBe(404);

    // Intake hears of the move a moment after the API does.
    const key = await owner.create('api-keys', {
      name: 'Key',
      scopes: ['readings:read'],
      siteIds: [sites.here],
    });
    const arrived = await listen(withBearer(stack, key.secret), moved);
    let value = 10;
    await vi.waitUntil(async () => {
      await reportAndStore(moved, (value += 0.25));
      return arrived.values().size > 0;
    }, 30_000);
    const left = await listen(elsewhere, moved);
    await moved.report(-1);
    await expect.poll(arrived.values).toContain(-1);
    await staying.report(-2);
    await expect.poll(left.values).toContain(-2);
    expect(left.values()).not.toContain(-1);
  });
});

describe("a screen's code", () => {
  it('shows its own sensor, though another company has one of the same name, and opens nothing else', async () => {
    const [ours, theirs] = await Promise.all([owner.fridge(sites.here), stranger.fridge()]);
    const { code } = await stranger.create('screens', {
      name: 'Hall',
      language: 'en',
      sensorIds: [theirs.sensorId],
    });
    const wall = await watch(stack, { type: 'display', code });
    await expect.poll(() => wall.received).toMatchObject([{ type: 'display' }]);

    await reportAndStore(ours, 1);
    await reportAndStore(theirs, 2);

    await expect
      .poll(() => wall.received)
      .toContainEqual(expect.objectContaining({ items: [expect.objectContaining({ value: 2 })] }));
    const display = await nobody().call('GET', `/api/v1/displays/${code}`);
    expect(display.body.series).toMatchObject([{ sensorId: theirs.sensorId, value: 2 }]);
    expect(JSON.stringify([wall.received, display.body])).not.toContain(ours.sensorId);
    expect((await withBearer(stack, code).call('GET', '/api/v1/sensors')).status).toBe(401);
  });
});

describe("a company's private file", () => {
  it("opens neither at a public address nor with a link to another company's file of the same path", async () => {
    const tokens = [];
    for (const [caller, bucket] of [
      [owner, 'plans-a'],
      [stranger, 'plans-b'],
    ] as const) {
      const file = `${bucket}/plan.json`;
      await caller.call('POST', '/storage/v1/bucket', { name: bucket });
      await caller.call('POST', `/storage/v1/object/${file}`, { bucket });
      const { body: download } = await caller.call('POST', `/storage/v1/object/sign/${file}`, {
        expiresIn: 600,
      });
      const { body: upload } = await caller.call(
        'POST',
        `/storage/v1/object/upload/sign/${file}`,
        {},
        { 'x-upsert': 'true' },
      );
      tokens.push({ download: download.signedURL.split('?')[1], upload: upload.url.split('?')[1] });
    }
    const [ours, theirs] = tokens;
    const get = (way: string, query = '') =>
      nobody().call('GET', `/storage/v1/object/${way}/plans-a/plan.json?${query}`);
    const put = (query: string) =>
      nobody().call('PUT', `/storage/v1/object/upload/sign/plans-a/plan.json?${query}`, {});

    expect((await get('public')).body).toMatchObject({ error: 'bucket_not_found' });
    expect((await get('sign', theirs!.download)).body).toMatchObject({ error: 'link_expired' });
    expect((await put(theirs!.upload)).body).toMatchObject({ error: 'link_expired' });

    expect((await get('sign', ours!.download)).body).toEqual({ bucket: 'plans-a' });
    expect((await put(ours!.upload)).status).toBe(200);
  });
});

describe.each([
  ['another company', () => stranger.register()],
  ['another site', () => owner.register('Neighbour', sites.there)],
])('a gateway of %s', (_, register) => {
  const connectNatively = async ({ nats, mqtt }: RegisteredGateway) => {
    const connection = await connectNats({ servers: nats.url, user: mqtt.username, pass: mqtt.password });
    onTestFinished(() => connection.close());
    return connection;
  };

  it('can subscribe over MQTT to nothing that covers ours', async () => {
    const [{ code }, intruder] = await Promise.all([owner.register('Ours', sites.here), register()]);
    const client = await connect(intruder);

    for (const topic of [
      '+/+/#',
      'cmnd/+/Power1',
      `+/${code}/#`,
      `cmnd/c-${code}_fb/#`,
      `zigbee2mqtt/${code}/#`,
      'zigbee2mqtt/+/#',
      'live/#',
    ])
      await expect(client.subscribeAsync(topic)).rejects.toThrow(/subscribe error/i);
    await expect(client.subscribeAsync(`zigbee2mqtt/${intruder.code}/#`)).resolves.toHaveLength(1);
  });

  it('can subscribe natively to nothing but its own commands and answers', async () => {
    const [{ code }, intruder] = await Promise.all([owner.register('Ours', sites.here), register()]);
    const connection = await connectNatively(intruder);
    const forbidden = [
      ...['cmnd', 'tele', 'stat', 'senml', 'zigbee2mqtt', 'in', 'reply'].flatMap((root) => [
        `${root}.${code}.>`,
        `${root}.*.>`,
      ]),
      ...['live', 'evt', 'cmd', 'ask', 'batch', 'inbox', '_INBOX', '$SYS', '$JS', '$MQTT'].map(
        (root) => `${root}.>`,
      ),
      '>',
      `*.${code}.>`,
      'grants',
      'admission',
    ];
    const refused: string[] = [];

    for (const subject of [...forbidden, `cmnd.${intruder.code}.>`, `reply.${intruder.code}.>`]) {
      connection.subscribe(subject, {
        callback: (fault) => {
          if (/permissions violation/i.test(String(fault))) refused.push(subject);
        },
      });
    }
    await connection.flush();

    await expect.poll(() => refused).toEqual(forbidden);
  });

  it('cannot report, command or leave a will in our name, over MQTT or HTTP', async () => {
    const [ours, intruder] = await Promise.all([owner.fridge(sites.here), register()]);
    const { code, id } = ours.gateway;
    const commands: string[] = [];
    ours.client.on('message', (topic) => commands.push(topic));
    await ours.client.subscribeAsync([`cmnd/${code}/#`, `zigbee2mqtt/${code}/#`]);
    const pack = [{ n: 'DS18B20', u: 'Cel', v: 99 }];
    const messages = {
      [`cmnd/${code}/Power1`]: 'ON',
      [`zigbee2mqtt/${code}/plug/set`]: '{"state":"ON"}',
      [`stat/${code}/RESULT`]: '{"POWER":"ON"}',
      [`senml/${code}/pack`]: JSON.stringify(pack),
      [`tele/${code}/LWT`]: 'Offline',
    };

    for (const [topic, payload] of Object.entries(messages)) {
      const client = await connect(intruder, { will: { topic, payload, qos: 0, retain: true } });
      await client.publishAsync(topic, payload);
      // Half a close: the broker reads all that was sent, and then finds no farewell, so it acts on the will.
      await new Promise<void>((resolve) => client.once('close', resolve).stream.end());
    }
    const asUs = { authorization: `Basic ${btoa(`${code}:${intruder.mqtt.password}`)}` };
    expect((await nobody().call('POST', '/api/v1/ingest/senml', pack, asUs)).status).toBe(401);

    await reportAndStore(ours, 6);
    await eventually(owner, `gateways/${id}`, ({ type }) => type === 'tasmota');
    await owner.create('commands', { type: 'restart', gatewayId: id });
    await expect.poll(() => commands).toContain(`cmnd/${code}/Restart`);
    expect(commands.filter((topic) => topic in messages)).toEqual([]);
    expect(await ours.history()).toEqual([5, 6]);
    const logged: { topic: string }[] = await owner.list(`gateway-messages?gatewayId=${id}`);
    expect(logged.filter(({ topic }) => topic in messages)).toEqual([]);
  });
});

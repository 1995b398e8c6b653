import { pushBrowserAt, startReceiver, startStack, type TestStack } from '@valvur/testing';
import { Webhook } from 'standardwebhooks';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { crash } from './test/crash.ts';
import { type Customer, inboxOf, signIn } from './test/customer.ts';

const PHONE = '+905550000001';

let stack: TestStack;
let customer: Customer;
beforeAll(async () => {
  stack = await startStack({ env: { ALLOW_PRIVATE_DESTINATIONS: 'true' } });
  customer = await signIn(stack);
});
afterAll(() => stack.stop());

async function verifiedContact() {
  const { id } = await customer.create('contacts', { name: 'Sample', phone: PHONE });
  await customer.call('POST', `/api/v1/contacts/${id}/phone-code`);
  await expect.poll(() => inboxOf(stack, PHONE)).toHaveLength(1);
  const [code] = /\d{6}/.exec((await inboxOf(stack, PHONE))[0]!.text)!;
  await customer.call('POST', `/api/v1/contacts/${id}/phone-verification`, { code });
  return id;
}

it('tells one alarm, and its end, on all five channels', async () => {
  await using pushService = await startReceiver();
  await using receiver = await startReceiver();
  const browser = pushBrowserAt(pushService.url);
  await customer.call('PUT', '/api/v1/push/subscription', browser.subscription);
  const { body: me } = await customer.call('PUT', '/auth/v1/user', {
    data: { language: 'en', time_zone: 'Asia/Tokyo' },
  });
  const webhook = await customer.create('webhooks', { name: 'Sample', url: receiver.url });
  const site = await customer.create('sites', { name: 'Eczane', timeZone: 'Europe/Istanbul' });
  const recipients = [
    { type: 'member', id: me.id, channels: ['email', 'push', 'inapp'] },
    { type: 'contact', id: await verifiedContact(), channels: ['sms'] },
    { type: 'webhook', id: webhook.id },
  ];
  await customer.create('scenarios', { name: 'Everyone', timeZone: 'UTC', siteIds: [site.id], recipients });
  const { rule, report } = await customer.fridge(site.id);
  await customer.create('rules', { ...rule, actions: [] });
  const arrived = async (topic: string) =>
    (await customer.list(`deliveries?topic=${topic}`)).filter(({ state }: { state: string }) =>
      ['accepted', 'delivered'].includes(state),
    );

  await report(9.5);
  await expect.poll(() => arrived('alarm')).toHaveLength(5);
  await report(6);
  await expect.poll(() => arrived('resolution')).toHaveLength(5);

  expect(await inboxOf(stack, me.email)).toMatchObject([
    { subject: 'Alarm: Too warm (9.5 °C, Fridge)', text: expect.stringContaining('GMT+9') },
    { subject: 'Resolved: Too warm (6 °C, Fridge)' },
  ]);
  expect((await inboxOf(stack, PHONE))[1]!.text).toContain(
    'Alarm: Too warm, 9,5 C (en çok 8 C), Eczane/Fridge/DS18B20',
  );
  expect(pushService.received.map(browser.read)).toMatchObject([
    { title: 'Alarm: Too warm', body: expect.stringContaining('9.5 °C') },
    { title: 'Resolved: Too warm' },
  ]);
  expect(
    receiver.received.map(({ body, headers }) =>
      new Webhook(webhook.secret).verify(body, headers as Record<string, string>),
    ),
  ).toMatchObject([
    { type: 'alarm.fired', data: { value: 9.5, siteName: 'Eczane' } },
    { type: 'alarm.resolved', data: { end: { value: 6 } } },
  ]);
  const [, { id }] = await customer.list('inbox?unread=true');
  expect((await customer.call('POST', '/api/v1/inbox/read', { id })).body).toEqual({ unread: 1 });
});

it('loses no message when it is killed mid-queue, and repeats only the one whose reply was lost', async () => {
  const halfway = Promise.withResolvers<'hang-up'>();
  await using receiver = await startReceiver(() =>
    receiver.received.length === 8 ? halfway.promise : { status: 200 },
  );
  const { id } = await customer.create('webhooks', { name: 'Queue', url: receiver.url });
  const deliveryIds: string[] = [];
  for (let n = 0; n < 20; n++)
    deliveryIds.push(...(await customer.call('POST', `/api/v1/webhooks/${id}/test`)).body.deliveryIds);
  await expect.poll(() => receiver.received).toHaveLength(8);

  await crash(stack, 'notifications');
  halfway.resolve('hang-up');

  await expect.poll(() => customer.list('deliveries?topic=test&state=delivered')).toHaveLength(20);
  expect(receiver.received.map(({ headers }) => headers['webhook-id'])).toEqual(
    deliveryIds.toSpliced(8, 0, deliveryIds[7]!),
  );
});

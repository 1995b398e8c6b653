import { describe, expect, it } from 'vitest';
import { AccountMessageHandler } from '../accounts/account-message.handler.ts';
import { HealthController } from '../health/health.controller.ts';
import { Inbox } from '../inbox/inbox.ts';
import { startMailServer } from '../test/mail-server.ts';
import { OWNER_EMAIL, provider, startNotifications } from '../test/start-notifications.ts';
import { DeliveryRecord } from './delivery-record.ts';

const NURSE = 'nurse@clinic.example';

describe('e-mail', () => {
  it('reaches each recipient once, with two replicas at work', async () => {
    const { offered, SMTP_URL } = await startMailServer();
    const { fire, pass, record, startReplica } = await startNotifications({ SMTP_URL });
    await startReplica();
    const addresses = Array.from({ length: 60 }, (_, n) => `nurse${n}@clinic.example`);

    await fire({}, ...addresses, addresses[0]!);
    await pass();

    expect(await record()).toMatchObject(addresses.map(() => ({ state: 'accepted', attempts: 1 })));
    expect(offered.map(({ address }) => address).toSorted()).toEqual(addresses.toSorted());
    expect(offered[0]!.subject).toBe('Alarm: Dolap ısındı (9,5 °C, Aşı odası)');
  });

  it('is tried again after a passing refusal and a lost reply, with the same Message-ID', async () => {
    const replies = [451, 'hang-up'] as (number | 'hang-up')[];
    const { offered, SMTP_URL } = await startMailServer(() => replies.shift());
    const { fire, pass, record } = await startNotifications({ SMTP_URL });
    await fire({}, NURSE);

    await pass();
    expect(await record()).toMatchObject([
      { state: 'queued', cause: 'EMESSAGE 451', nextAttemptAt: '2026-03-02T09:30:02.000Z' },
    ]);
    await pass(2);
    expect(await record()).toMatchObject([{ state: 'unknown' }]);
    await pass(4);

    expect(await record()).toMatchObject([
      { state: 'accepted', attempts: 3, cause: null, nextAttemptAt: null },
    ]);
    expect(new Set(offered.map(({ messageId }) => messageId)).size).toBe(1);
  });

  it('that is refused for good is not tried again, but by hand', async () => {
    const replies = [550];
    const { SMTP_URL } = await startMailServer(() => replies.shift());
    const { app, owner, fire, pass, record } = await startNotifications({ SMTP_URL });
    await fire({}, NURSE);
    await pass();
    const [failed] = await record({ state: 'failed' });
    expect(failed).toMatchObject({ to: NURSE, reason: 'refused', nextAttemptAt: null });

    await app.get(DeliveryRecord).retry(owner, failed!.id);
    await pass();

    expect(await record()).toMatchObject([{ state: 'accepted', attempts: 2, reason: null }]);
    await expect(app.get(DeliveryRecord).retry(owner, failed!.id)).rejects.toMatchObject({
      code: 'cannot_retry',
    });
  });

  it('is recorded as failed, never as sent, when no mail server is configured', async () => {
    const { fire, pass, record } = await startNotifications();

    await fire({}, NURSE);
    await pass();

    expect(await record()).toMatchObject([{ state: 'failed', reason: 'channel_not_configured' }]);
  });
});

describe('the queue', () => {
  it('lets a sign-in code and a critical alarm overtake bulk mail that is stuck', async () => {
    const stuck = Promise.withResolvers<undefined>();
    const { offered, SMTP_URL } = await startMailServer((to) =>
      to.startsWith('invited') ? stuck.promise : undefined,
    );
    const { app, fire, pass } = await startNotifications({ SMTP_URL });
    const send = (kind: 'invite' | 'magiclink', to: string) =>
      app.get(AccountMessageHandler).send({ kind, to, channel: 'email', language: 'en', code: '123456' });
    for (let n = 0; n < 40; n++) await send('invite', `invited${n}@clinic.example`);
    await expect.poll(() => offered).toHaveLength(5);

    await send('magiclink', OWNER_EMAIL);
    await fire({ severity: 'critical' }, NURSE);

    await expect
      .poll(() =>
        offered
          .slice(5)
          .map(({ address }) => address)
          .toSorted(),
      )
      .toEqual([NURSE, OWNER_EMAIL]);
    stuck.resolve(undefined);
    await pass();
    expect(offered).toHaveLength(42);
  });

  it('gives a dead webhook one connection, and goes on with the others', async () => {
    const stuck = Promise.withResolvers<{ status: number }>();
    const [dead, alive] = [await provider(() => stuck.promise), await provider()];
    const { webhook, fire } = await startNotifications();
    await webhook(dead.url);
    await webhook(alive.url);

    for (let n = 0; n < 20; n++) await fire();

    await expect.poll(() => alive.received).toHaveLength(20);
    expect(dead.received).toHaveLength(1);
    stuck.resolve({ status: 200 });
    await expect.poll(() => dead.received).toHaveLength(20);
  });

  it("sends each message once after its provider's outage, of which admins are told once", async () => {
    const receiver = await provider();
    const { app, owner, webhook, fire, pass, record } = await startNotifications();
    await webhook(receiver.url, { name: 'Pager' });
    const failing = async () => (await app.get(HealthController).health(owner)).failing;
    await receiver.goDown();
    const alarms = [await fire(), await fire(), await fire()];
    for (let minute = 0; minute < 5; minute++) await pass(60);
    expect(await failing()).toMatchObject([{ webhookName: 'Pager', cause: 'ECONNREFUSED' }]);

    await receiver.comeBack();
    await pass(300);
    await pass(300);

    const told = receiver.received.map(({ body }) => JSON.parse(body.toString()).data.alarmId);
    expect(told.toSorted((a, b) => a.localeCompare(b))).toEqual(
      alarms.map(({ alarmId }) => alarmId).toSorted(),
    );
    expect(await record({ channel: 'webhook', state: 'delivered' })).toHaveLength(3);
    expect(await failing()).toEqual([]);
    expect((await app.get(Inbox).list(owner, { limit: 9 })).items).toMatchObject([
      { title: 'Webhook "Pager" keeps failing (Sample clinic)' },
    ]);
  });

  it('gives up after a day', async () => {
    const { webhook, fire, pass, record } = await startNotifications();
    await webhook((await provider(() => ({ status: 503 }))).url);
    await fire();
    await pass();

    await pass(24 * 3600);

    expect(await record()).toMatchObject([{ state: 'failed', reason: 'gave_up', cause: 'HTTP 503' }]);
  });
});

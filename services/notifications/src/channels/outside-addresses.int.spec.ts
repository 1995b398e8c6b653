import type { SignedInUser } from '@valvur/kit';
import { type Answer, pushBrowserAt } from '@valvur/testing';
import { Webhook } from 'standardwebhooks';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { PushSubscriptions } from '../push/push-subscriptions.ts';
import { provider, startNotifications } from '../test/start-notifications.ts';
import { WebhookSecrets } from '../webhooks/webhook-secrets.ts';
import { WebhookService } from '../webhooks/webhook.service.ts';

describe('a webhook', () => {
  it('is signed with both secrets for a day after a rotation, and keeps them and its address sealed', async () => {
    const receiver = await provider();
    const { rig, app, sql, service, companyId, webhook, fire, pass } = await startNotifications();
    const { id, secret: old } = await webhook(`${receiver.url.replace('//', '//us%40er:hidden@')}/hidden`);
    const { secret } = await app.get(WebhookService).rotateSecret(companyId, id);
    onTestFinished(() => void vi.restoreAllMocks());
    async function isTakenWith(key: string) {
      await fire();
      await pass();
      const { body, headers } = receiver.received.at(-1)!;
      // The package checks the timestamp against the time of day.
      const now = vi.spyOn(Date, 'now').mockReturnValue(rig.clock.time);
      try {
        return Boolean(new Webhook(key).verify(body, headers as Record<string, string>));
      } catch {
        return false;
      } finally {
        now.mockRestore();
      }
    }

    expect([await isTakenWith(old), await isTakenWith(secret)]).toEqual([true, true]);
    await pass(86_400);
    expect([await isTakenWith(old), await isTakenWith(secret)]).toEqual([false, true]);
    expect(receiver.received[0]!.headers.authorization).toBe(`Basic ${btoa('us@er:hidden')}`);
    const kept = [
      await sql`select * from webhook_secrets`,
      await sql`select * from events`,
      await sql`select * from messages`,
    ];
    expect(JSON.stringify([kept, service.logs])).not.toMatch(/hidden|whsec_/);
  });

  it('follows no redirect, waits as long as it is asked to, and is turned off by 410', async () => {
    const elsewhere = await provider();
    const answers: Answer[] = [
      { status: 307, headers: { location: elsewhere.url } },
      { status: 429, headers: { 'retry-after': 'Mon, 02 Mar 2026 09:40:00 GMT' } },
      { status: 410 },
    ];
    const receiver = await provider(() => answers.shift()!);
    const { webhook, fire, pass, record } = await startNotifications();
    await webhook(receiver.url);
    await fire();
    await fire();

    await pass();
    await pass(599);
    expect(receiver.received).toHaveLength(2);
    await pass(1);
    await fire();
    await pass();

    expect(await record({ channel: 'webhook' })).toMatchObject([
      { reason: 'refused', cause: 'HTTP 307' },
      { reason: 'address_gone', attempts: 2 },
      { reason: 'address_gone' },
    ]);
    expect(receiver.received.map(({ headers }) => headers['webhook-id']).slice(1)).toEqual(
      Array(2).fill((await record())[1]!.id),
    );
    expect(elsewhere.received).toEqual([]);
  });

  it('on a private address is refused when it is saved, and when it is called', async () => {
    const receiver = await provider();
    const { app, webhook, fire, pass, record } = await startNotifications({
      ALLOW_PRIVATE_DESTINATIONS: 'false',
    });
    await expect(webhook(receiver.url)).rejects.toMatchObject({ code: 'address_not_allowed' });
    const { id } = await webhook('https://hooks.example/');
    // As if it had been saved while the operator allowed it.
    await app.get(WebhookSecrets).move(id, receiver.url);

    await fire();
    await pass();

    expect(await record()).toMatchObject([{ state: 'failed', reason: 'address_not_allowed' }]);
    expect(receiver.received).toEqual([]);
  });
});

describe('push', () => {
  it("reaches each of a member's browsers, retries a busy service, and forgets a browser that is gone", async () => {
    const answers: Record<string, number[]> = { '/busy': [429, 201], '/gone': [410] };
    const service = await provider(({ path }) => ({ status: answers[path]?.shift() ?? 201 }));
    const { app, companyId, ownerId, scenario, fire, pass, record } = await startNotifications();
    const subscriptions = app.get(PushSubscriptions);
    const subscribe = async (path: string, ssoCompanyId: string | null = null) => {
      const browser = pushBrowserAt(service.url + path);
      await subscriptions.subscribe({ userId: ownerId, ssoCompanyId } as SignedInUser, browser.subscription);
      return browser;
    };
    const browser = await subscribe('/busy');
    await subscribe('/gone');
    await subscribe('/another-company', crypto.randomUUID());
    await scenario([{ type: 'member', id: ownerId, channels: ['push'] }]);

    const { alarmId } = await fire({ severity: 'critical', sensorName: '🌡'.repeat(50) });
    await pass();
    await pass(2);

    const push = service.received.at(-1)!;
    expect(browser.read(push)).toMatchObject({ title: 'CRITICAL: Dolap ısındı', tag: alarmId, urgent: true });
    expect(push.headers).toMatchObject({
      urgency: 'high',
      ttl: '43200',
      authorization: expect.stringMatching(/^vapid t=/),
    });
    expect((await record()).map(({ state }) => state).toSorted()).toEqual(['accepted', 'failed']);
    expect(await subscriptions.of(ownerId, companyId)).toHaveLength(1);
  });
});

import type { Answer } from '@valvur/testing';
import { describe, expect, it } from 'vitest';
import { ContactService } from '../contacts/contact.service.ts';
import { ScenarioService } from '../scenarios/scenario.service.ts';
import { startMailServer } from '../test/mail-server.ts';
import { OWNER_EMAIL, provider, startNotifications } from '../test/start-notifications.ts';

const NURSE = 'nurse@clinic.example';

describe('a storm of 500 alarms', () => {
  it('reaches a person as one message and a digest, smoke and worse at once, and a webhook whole', async () => {
    const [mail, receiver] = [await startMailServer(), await provider()];
    const { webhook, fire, pass, record } = await startNotifications({ SMTP_URL: mail.SMTP_URL });
    await webhook(receiver.url);

    for (let n = 1; n <= 498; n++) await fire({ ruleName: `Fridge ${n}` }, OWNER_EMAIL);
    await fire({ ruleName: 'Smoke', kind: 'Smoke', value: 1 }, OWNER_EMAIL);
    await fire({ ruleName: 'Freezer', severity: 'critical' }, OWNER_EMAIL);
    await pass();
    expect(
      mail
        .subjectsTo(OWNER_EMAIL)
        .map((subject) => subject.split(' (')[0]!)
        .toSorted(),
    ).toEqual(['Alarm: Fridge 1', 'Alarm: Smoke', 'CRITICAL: Freezer']);
    await pass(5);

    expect(mail.subjectsTo(OWNER_EMAIL).slice(3)).toEqual(['497 more alarms']);
    expect(mail.offered[3]!.text!.match(/Fridge \d+/g)).toHaveLength(497);
    expect(await record({ channel: 'email', state: 'accepted' })).toHaveLength(500);
    expect(receiver.received).toHaveLength(500);
  }, 120_000);
});

describe("an alarm's end", () => {
  it('is told to those who were told of it, after they were, even off their shift', async () => {
    const replies: Record<string, number[]> = { 'late@clinic.example': [451], 'gone@clinic.example': [550] };
    const { subjectsTo, SMTP_URL } = await startMailServer((to) => replies[to]?.shift());
    const { member, scenario, fire, resolve, pass } = await startNotifications({ SMTP_URL });
    const onShift = async (email: string, from: string, to: string) => ({
      type: 'member',
      id: await member({ email }),
      channels: ['email'],
      shifts: [{ days: [1], from, to }],
    });
    await scenario([
      await onShift(NURSE, '08:00', '09:31'),
      await onShift('next@clinic.example', '09:31', '17:00'),
    ]);
    const alarm = await fire({}, 'late@clinic.example', 'gone@clinic.example');
    await pass();

    await resolve(alarm);
    await resolve(alarm);
    await pass(120);

    expect(subjectsTo(NURSE)).toEqual([
      'Alarm: Dolap ısındı (9.5 °C, Aşı odası)',
      'Resolved: Dolap ısındı (6 °C, Aşı odası)',
    ]);
    expect(subjectsTo('late@clinic.example').map((subject) => subject.split(':')[0])).toEqual([
      'Alarm',
      'Alarm',
      'Sona erdi',
    ]);
    expect(subjectsTo('gone@clinic.example')).toHaveLength(1);
    expect(subjectsTo('next@clinic.example')).toEqual([]);
  });
});

describe('an alarm whose reply was lost', () => {
  it('is followed by its end only after its last attempt', async () => {
    const answers: Answer[] = ['hang-up'];
    const receiver = await provider(() => answers.shift() ?? { status: 200 });
    const { webhook, fire, resolve, pass } = await startNotifications();
    await webhook(receiver.url);
    const alarm = await fire();
    await pass();

    await resolve(alarm);
    await pass();
    await pass(2);

    expect(receiver.received.map(({ body }) => JSON.parse(body.toString()).type)).toEqual([
      'alarm.fired',
      'alarm.fired',
      'alarm.resolved',
    ]);
  });
});

describe('a scenario', () => {
  it("lets no unverified contact swallow a member's SMS, nor another's quiet hours a fallback", async () => {
    const { subjectsTo, SMTP_URL } = await startMailServer();
    const { member, contact, scenario, fire, pass, record } = await startNotifications({ SMTP_URL });
    const phone = '+37255500001';
    const [{ id: contactId }, id] = [await contact({ phone }), await member({ email: NURSE, phone })];
    await scenario([
      { type: 'contact', id: contactId, channels: ['sms'], fallback: 'email' },
      { type: 'member', id, channels: ['sms'], fallback: 'email' },
    ]);
    await scenario([{ type: 'member', id, channels: ['email'] }], {
      quietHours: { from: '00:00', to: '23:00' },
    });

    await fire();
    await pass();

    expect(await record({ channel: 'sms' })).toMatchObject([
      { reason: 'phone_not_verified' },
      { reason: 'channel_not_configured' },
    ]);
    expect(subjectsTo(NURSE)).toHaveLength(1);
  });

  it("holds all but critical alarms through the reader's own quiet hours", async () => {
    const { subjectsTo, offered, SMTP_URL } = await startMailServer();
    const { member, scenario, fire, pass } = await startNotifications({ SMTP_URL });
    const id = await member({ email: NURSE, timeZone: 'America/New_York' });
    await scenario([{ type: 'member', id, channels: ['email'] }], {
      quietHours: { from: '22:00', to: '07:00' },
    });

    for (const severity of ['warning', 'info', 'critical'] as const) await fire({ severity });
    await pass(149 * 60);
    expect(subjectsTo(NURSE)).toEqual([expect.stringMatching(/^CRITICAL/)]);
    await pass(60);

    expect(subjectsTo(NURSE).slice(1)).toEqual(['2 more alarms']);
    expect(offered[0]!.text).toContain('04:30:00');
  });

  it('falls back from an unverified number at once, and from a provider that stays down', async () => {
    const [mail, twilio] = [await startMailServer(), await provider(() => ({ status: 503 }))];
    const { member, contact, scenario, fire, pass, record } = await startNotifications({
      SMTP_URL: mail.SMTP_URL,
      ...Object.fromEntries(
        ['ACCOUNT_SID', 'AUTH_TOKEN', 'FROM'].map((name) => [`TWILIO_${name}`, 'sample']),
      ),
      TWILIO_URL: twilio.url,
    });
    const ways = { channels: ['sms'], fallback: 'email' };
    const unverified = await contact({ email: 'plumber@clinic.example', phone: '+37255500001' });
    const id = await member({ email: NURSE, phone: '+37255500002' });
    await scenario([
      { type: 'contact', id: unverified.id, ...ways },
      { type: 'member', id, ...ways },
    ]);

    await fire();
    for (const seconds of [0, 2, 4, 8]) await pass(seconds);
    expect(mail.offered).toMatchObject([{ address: 'plumber@clinic.example' }]);
    await pass(16);

    expect(await record({ topic: 'alarm' })).toMatchObject([
      { channel: 'sms', state: 'failed', reason: 'phone_not_verified' },
      { channel: 'sms', state: 'queued', attempts: 5 },
      { channel: 'email', state: 'accepted', isFallback: true },
      { channel: 'email', state: 'accepted', isFallback: true, to: NURSE },
    ]);
  });

  it('loses an erased contact, who is sent nothing more and is no longer named', async () => {
    const { offered, SMTP_URL } = await startMailServer();
    const { app, companyId, contact, scenario, fire, resolve, pass, record } = await startNotifications({
      SMTP_URL,
    });
    const { id } = await contact({ email: NURSE });
    const saved = await scenario([{ type: 'contact', id, channels: ['email'] }]);
    const alarm = await fire();
    await pass();

    await app.get(ContactService).erase(companyId, id);
    await resolve(alarm);
    await pass();

    expect(offered).toHaveLength(1);
    expect(await app.get(ScenarioService).get(companyId, saved.id)).toMatchObject({ recipients: [] });
    expect(JSON.stringify(await record())).not.toContain(NURSE);
  });
});

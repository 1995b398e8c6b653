import type { Answer } from '@valvur/testing';
import twilioSdk from 'twilio';
import { describe, expect, it } from 'vitest';
import { PhoneCodes } from '../contacts/phone-codes.ts';
import { ContactService } from '../contacts/contact.service.ts';
import { HealthController } from '../health/health.controller.ts';
import { startMailServer } from '../test/mail-server.ts';
import { OWNER_EMAIL, provider, startNotifications } from '../test/start-notifications.ts';

const [TURKISH, ESTONIAN] = ['+905550000001', '+37255500001'];
const REPORT_KEY = 'a sample report key';
const ACCEPTED = {
  status: 202,
  body: { jobId: '177355008120000000000001', accepted: 1, rejected: 0, rejectedItems: [] },
};

/** Both providers give the next of `answers`, and then accept. One member at `phone` is told of every alarm. */
async function startTexting(phone: string, answers: Answer[] = [], more = {}) {
  let signIns = 0;
  const netgsm = await provider(({ path }) =>
    path === '/auth/v3/token'
      ? { status: 200, body: { access_token: `token${++signIns}`, expires_in: 86_400 } }
      : (answers.shift() ?? ACCEPTED),
  );
  const twilio = await provider(
    () => answers.shift() ?? { status: 201, body: { sid: 'SM1', status: 'queued' } },
  );
  const context = await startNotifications({
    NETGSM_URL: netgsm.url,
    NETGSM_USERNAME: 'user',
    NETGSM_PASSWORD: 'netgsm-secret',
    NETGSM_SENDER: 'VALVUR',
    NETGSM_REPORT_KEY: REPORT_KEY,
    TWILIO_URL: twilio.url,
    TWILIO_ACCOUNT_SID: 'AC1',
    TWILIO_AUTH_TOKEN: 'twilio-secret',
    TWILIO_FROM: '+15005550006',
    ...more,
  });
  await context.scenario([
    { type: 'member', id: await context.member({ phone, language: 'tr' }), channels: ['sms'] },
  ]);
  const sentToNetgsm = () =>
    netgsm.received
      .filter(({ path }) => path === '/sms/v3/send')
      .map(({ body }) => JSON.parse(body.toString()));
  const texts = () => context.record({ channel: 'sms' });
  async function alarm() {
    await context.fire({ kind: 'Smoke', value: 1 });
    await context.pass();
  }
  return { ...context, netgsm, twilio, sentToNetgsm, texts, alarm };
}

describe('Netgsm', () => {
  it('takes +90 numbers on one sign-in, renewed after a 401, and reports their fate', async () => {
    const { service, netgsm, twilio, sentToNetgsm, texts, alarm } = await startTexting(TURKISH, [
      ACCEPTED,
      { status: 401 },
    ]);
    await alarm();
    await alarm();
    const [first, , second] = sentToNetgsm();
    const report = async (key: string) => {
      const numbers = [
        { jobid: '1', referansID: first.referenceId, status: 1 },
        { jobid: '2', referansID: second.referenceId, status: 14 },
        { jobid: '3', referansID: 'another program', status: 1 },
      ];
      const headers = { 'content-type': 'application/json', 'x-valvur-key': key };
      return (
        await fetch(`${service.url}/api/v1/sms-reports/netgsm`, {
          method: 'POST',
          headers,
          body: JSON.stringify({ numbers }),
        })
      ).status;
    };

    expect(first).toMatchObject({
      sender: 'VALVUR',
      encoding: 'TURKISH',
      iysFilter: 'NONE',
      messages: [{ recipient: '905550000001' }],
    });
    expect(netgsm.received.map(({ headers }) => headers.authorization)).toEqual([
      undefined,
      'Bearer token1',
      'Bearer token1',
      undefined,
      'Bearer token2',
    ]);
    expect(twilio.received).toEqual([]);
    expect(await report('a guess')).toBe(401);
    expect(await texts()).toMatchObject([{ state: 'accepted' }, { state: 'accepted' }]);
    expect(await report(REPORT_KEY)).toBe(204);
    expect(await texts()).toMatchObject([
      { state: 'delivered' },
      { state: 'failed', reason: 'not_delivered', cause: 'Netgsm status 14' },
    ]);
  });

  it('has its final errors told from its passing ones', async () => {
    const cases: [Answer, object][] = [
      [
        { status: 202, body: { accepted: 0, rejected: 1 } },
        { state: 'failed', reason: 'refused' },
      ],
      [
        { status: 422, body: { code: 'REJECTED_HEADER' } },
        { state: 'failed', cause: 'HTTP 422 REJECTED_HEADER' },
      ],
      [{ status: 429 }, { state: 'failed' }],
      [{ status: 502 }, { state: 'queued' }],
      [{ status: 503 }, { state: 'unknown', nextAttemptAt: expect.any(String) }],
      ['hang-up', { state: 'unknown', nextAttemptAt: expect.any(String) }],
      [
        { status: 429, headers: { 'retry-after': '90' } },
        { state: 'queued', nextAttemptAt: '2026-03-02T09:31:30.000Z' },
      ],
    ];
    const { service, texts, alarm } = await startTexting(
      TURKISH,
      cases.map(([answer]) => answer),
    );

    for (const _ of cases) await alarm();

    expect(await texts()).toMatchObject(cases.map(([, outcome]) => outcome));
    expect(JSON.stringify(service.logs)).not.toMatch(/secret|token1|5550000001/);
  });
});

describe('Twilio', () => {
  it("takes other numbers, and its callback is believed only with its makers' signature", async () => {
    const refusals = [
      { status: 400, body: { code: 21211 } },
      { status: 429, body: { code: 20429 } },
    ];
    const { service, twilio, texts, alarm } = await startTexting(ESTONIAN, refusals);
    for (let n = 0; n < 3; n++) await alarm();
    const { path, headers, body } = twilio.received[2]!;
    const { StatusCallback: callback, ...form } = Object.fromEntries(new URLSearchParams(body.toString()));
    const status = { MessageStatus: 'delivered', MessageSid: 'SM1', To: ESTONIAN };
    const report = async (token: string) => {
      const signed = { 'x-twilio-signature': twilioSdk.getExpectedTwilioSignature(token, callback!, status) };
      const post = { method: 'POST', headers: signed, body: new URLSearchParams(status) };
      return (await fetch(service.url + new URL(callback!).pathname, post)).status;
    };

    expect([path, headers.authorization]).toEqual([
      '/2010-04-01/Accounts/AC1/Messages.json',
      `Basic ${btoa('AC1:twilio-secret')}`,
    ]);
    expect(form).toEqual({ To: ESTONIAN, From: '+15005550006', Body: expect.stringContaining('Yangin') });
    expect([await report('a guess'), await report('twilio-secret')]).toEqual([401, 204]);
    expect(await texts()).toMatchObject([
      { state: 'failed', cause: 'HTTP 400 21211' },
      { state: 'queued' },
      { state: 'delivered' },
    ]);
  });
});

describe('the monthly cap', () => {
  it('warns before it is reached, then falls back to e-mail, until the next month', async () => {
    const { subjectsTo, SMTP_URL } = await startMailServer();
    const { app, owner, sentToNetgsm, pass, alarm } = await startTexting(TURKISH, [{ status: 400 }], {
      SMTP_URL,
      SMS_MONTHLY_CAP: '9',
    });
    const health = app.get(HealthController);
    await expect(health.setCap(owner, { body: { cap: 10 } })).rejects.toThrow('9 at most');
    await health.setCap(owner, { body: { cap: 5 } });

    for (let n = 0; n < 4; n++) await alarm();
    expect(subjectsTo(OWNER_EMAIL)).toEqual([]);
    await alarm();
    expect(subjectsTo(OWNER_EMAIL)).toEqual([expect.stringContaining('running out')]);
    for (let n = 0; n < 3; n++) await alarm();

    expect(sentToNetgsm()).toHaveLength(6);
    expect(subjectsTo(OWNER_EMAIL).slice(1).toSorted()).toEqual(
      ['Alarm', 'Alarm', 'used up'].map((it) => expect.stringContaining(it)),
    );
    await pass(30 * 86_400);
    await alarm();
    expect((await health.health(owner)).sms).toEqual({ used: 1, cap: 5, highestCap: 9 });
  });
});

describe("a contact's number", () => {
  it('is verified only by the code that was sent to it, in time and within five tries', async () => {
    const { app, companyId, contact, sentToNetgsm, pass } = await startTexting(ESTONIAN);
    const created = await contact({ phone: '+90 555 000 00 01' });
    const codes = app.get(PhoneCodes);
    const verify = (code: string) =>
      codes.verify(companyId, created.id, code).then(
        ({ phoneVerified }) => phoneVerified,
        () => false,
      );
    const moveTo = (phone: string) =>
      app.get(ContactService).update(companyId, created.id, {
        name: 'Sample',
        email: null,
        phone,
        language: 'tr',
        timeZone: null,
      });
    async function newCode() {
      await pass(60);
      await codes.send(companyId, created.id);
      await pass();
      return /\d{6}/.exec(sentToNetgsm().at(-1).messages[0].text)![0];
    }

    const guessedAt = await newCode();
    await expect(codes.send(companyId, created.id)).rejects.toMatchObject({ code: 'rate_limited' });
    for (let n = 0; n < 5; n++) await verify('wrong');
    expect(await verify(guessedAt)).toBe(false);
    const expired = await newCode();
    await pass(600);
    expect(await verify(expired)).toBe(false);
    const ofOldNumber = await newCode();
    await moveTo('+905550000002');
    expect(await verify(ofOldNumber)).toBe(false);

    expect(await verify(await newCode())).toBe(true);
    expect(await moveTo(TURKISH)).toMatchObject({ phoneVerified: false });
  });
});

import { describe, expect, it } from 'vitest';
import { startIdentity, USER } from '../../test/identity-rig.ts';

const NEWCOMER = { email: 'new@clinic.example', password: 'a fridge full of vaccines' };
const PHONE = '+905550000000';

describe('signing up', () => {
  it('makes the account and its company once the link is used, which works once', async () => {
    const { client, api, tokenHashFor, messagesTo } = await startIdentity();
    const auth = client();
    const { data } = await auth.signUp({
      ...NEWCOMER,
      options: { data: { company_name: 'Eczane', language: 'en' } },
    });
    expect(data.session).toBeNull();
    expect((await auth.signInWithPassword(NEWCOMER)).error?.code).toBe('email_not_confirmed');
    expect(await messagesTo(NEWCOMER.email)).toMatchObject([
      { kind: 'signup', channel: 'email', language: 'en' },
    ]);
    const link = { type: 'signup', token_hash: await tokenHashFor(NEWCOMER.email) } as const;

    expect((await auth.verifyOtp(link)).data.user?.id).toBe(data.user!.id);

    expect((await api(auth, 'GET', 'companies')).body.items).toMatchObject([
      { name: 'Eczane', role: 'owner' },
    ]);
    expect((await client().verifyOtp(link)).error?.code).toBe('otp_expired');
    expect((await client().signInWithPassword(NEWCOMER)).error).toBeNull();
  });

  it('works by phone, however the number is written, with a code that can be sent again', async () => {
    const { client, codeFor, messagesTo, minutesPass } = await startIdentity();
    await client().signUp({ phone: '90 (555) 000 00 00', password: NEWCOMER.password });
    expect((await client().resend({ type: 'sms', phone: PHONE })).error?.code).toBe(
      'over_sms_send_rate_limit',
    );
    minutesPass(1);
    await client().resend({ type: 'sms', phone: PHONE });
    expect(await messagesTo(PHONE)).toMatchObject([{ channel: 'sms' }, { channel: 'sms' }]);

    const { data } = await client().verifyOtp({ type: 'sms', phone: PHONE, token: await codeFor(PHONE) });

    expect(data.user?.phone).toBe('905550000000');
    expect(
      (await client().signInWithPassword({ phone: PHONE, password: NEWCOMER.password })).error,
    ).toBeNull();
  });

  it('refuses a weak password with its reasons', async () => {
    const { client } = await startIdentity();
    const reasonsFor = async (password: string) =>
      ((await client().signUp({ ...NEWCOMER, password })).error as { reasons?: string[] }).reasons;

    expect(await reasonsFor('123456')).toEqual(['length', 'characters', 'pwned']);
    expect(await reasonsFor('Password1')).toEqual(['pwned']);
  });

  it("plants no password on somebody else's address", async () => {
    const { client, codeFor } = await startIdentity();
    await client().signUp(NEWCOMER);
    const planted = await codeFor(NEWCOMER.email);

    await client().signInWithOtp({ email: NEWCOMER.email });
    await client().verifyOtp({ type: 'email', email: NEWCOMER.email, token: await codeFor(NEWCOMER.email) });

    expect(
      (await client().verifyOtp({ type: 'signup', email: NEWCOMER.email, token: planted })).error?.code,
    ).toBe('otp_expired');
    expect((await client().signInWithPassword(NEWCOMER)).data.session).toBeNull();
  });

  it('sets no password when a stranger signs up with the same address, or with an invited one', async () => {
    const { client, admin, codeFor, minutesPass } = await startIdentity();
    const invited = 'invited@clinic.example';
    await client().signUp(NEWCOMER);
    await admin.inviteUserByEmail(invited);
    minutesPass(1);

    for (const email of [NEWCOMER.email, invited]) {
      const strangers = { email, password: "a stranger's own phrase" };
      await client().signUp(strangers);
      expect(
        (await client().verifyOtp({ type: 'signup', email, token: await codeFor(email) })).error,
      ).toBeNull();
      expect((await client().signInWithPassword(strangers)).error?.code).toBe('invalid_credentials');
    }
  });

  it('can be turned off', async () => {
    const { client, messagesTo } = await startIdentity({ ALLOW_SIGNUP: 'false' });

    expect((await client().signUp(NEWCOMER)).error?.code).toBe('signup_disabled');
    await client().signInWithOtp({ email: NEWCOMER.email });
    expect(await messagesTo(NEWCOMER.email)).toEqual([]);
  });
});

describe('a stranger', () => {
  it('gets the same answers for an address with an account and one without', async () => {
    const { client, messagesTo } = await startIdentity();
    async function probe(email: string) {
      const auth = client();
      const answers = [
        await auth.signUp({ ...NEWCOMER, email }),
        await auth.signInWithPassword({ ...NEWCOMER, email }),
        await auth.signUp({ ...NEWCOMER, email }),
        await auth.resend({ type: 'email_change', email }),
        await auth.signInWithOtp({ email, options: { shouldCreateUser: false } }),
        await auth.resetPasswordForEmail(email),
        await auth.resetPasswordForEmail(email),
        await auth.verifyOtp({ type: 'recovery', email, token: 'wrong' }),
      ];
      return JSON.stringify(answers)
        .replaceAll(email, 'ADDRESS')
        .replaceAll(/[\da-f-]{36}|[\d-]+T[\d:.]+Z/g, 'ID OR TIME');
    }

    expect(await probe(USER.email)).toBe(await probe(NEWCOMER.email));

    expect((await messagesTo(USER.email)).at(-1)).toEqual({
      kind: 'account_exists',
      channel: 'email',
      to: USER.email,
      language: 'tr',
    });
  });
});

describe('a one-time code', () => {
  it('is stored as a digest, and is dead after five wrong tries or an hour', async () => {
    const { client, service, codeFor, tokenHashFor, minutesPass } = await startIdentity();
    const redeem = async (token: string) =>
      (await client().verifyOtp({ type: 'email', email: USER.email, token })).error?.code;
    await client().signInWithOtp({ email: USER.email });
    const stored = JSON.stringify(
      await service.database.sql`select code_digest, link_digest, pending from one_time_codes`,
    );
    expect(stored).not.toContain(await codeFor(USER.email));
    expect(stored).not.toContain(await tokenHashFor(USER.email));

    for (let attempt = 0; attempt < 5; attempt++) await redeem('wrong');
    expect(await redeem(await codeFor(USER.email))).toBe('otp_expired');

    minutesPass(1);
    await client().signInWithOtp({ email: USER.email });
    minutesPass(60);
    expect(await redeem(await codeFor(USER.email))).toBe('otp_expired');
  });

  it('links only to allowed addresses', async () => {
    const { client, linkFor, minutesPass } = await startIdentity({
      REDIRECT_URLS: '["https://app.example/auth"]',
    });
    async function linkAskingFor(redirectTo: string) {
      minutesPass(1);
      await client().resetPasswordForEmail(USER.email, { redirectTo });
      return (await linkFor(USER.email)).href.split('?')[0];
    }

    expect(await linkAskingFor('https://app.example/auth/done')).toBe('https://app.example/auth/done');
    expect(await linkAskingFor('https://other.example/auth')).toBe('http://valvur.example/confirm');
  });
});

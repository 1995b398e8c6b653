import { describe, expect, it } from 'vitest';
import { OPERATOR_KEY, startIdentity, USER } from '../../test/identity-rig.ts';

const password = 'another long phrase';

describe('changing the password', () => {
  it('needs the current one, ends the other sessions and tells the user', async () => {
    const { signedIn, messagesTo } = await startIdentity();
    const [auth, elsewhere] = [await signedIn(), await signedIn()];
    const refusal = async (request: object) => (await auth.updateUser(request)).error?.code;

    expect(await refusal({ password })).toBe('reauthentication_needed');
    expect(await refusal({ password, current_password: 'wrong' })).toBe('current_password_invalid');
    expect(await refusal({ password: USER.password, current_password: USER.password })).toBe('same_password');
    expect(await refusal({ password, current_password: USER.password })).toBeUndefined();

    expect((await elsewhere.getUser()).data.user).toBeNull();
    expect(await messagesTo(USER.email)).toMatchObject([{ kind: 'password_changed' }]);
    await signedIn({ ...USER, password });
  });

  it('takes a code from reauthenticate instead', async () => {
    const { signedIn, codeFor } = await startIdentity();
    const auth = await signedIn();
    await auth.reauthenticate();
    const nonce = await codeFor(USER.email);

    expect((await auth.updateUser({ password, nonce: 'wrong' })).error?.code).toBe(
      'reauthentication_not_valid',
    );
    expect((await auth.updateUser({ password, nonce })).error).toBeNull();
  });

  it('needs neither for a quarter of an hour after recovery', async () => {
    const { client, tokenHashFor, minutesPass } = await startIdentity();
    const auth = client();
    await auth.resetPasswordForEmail(USER.email);
    await auth.verifyOtp({ type: 'recovery', token_hash: await tokenHashFor(USER.email) });

    expect((await auth.updateUser({ password })).error).toBeNull();
    minutesPass(16);
    expect((await auth.updateUser({ password: `${password}!` })).error?.code).toBe('reauthentication_needed');
  });
});

describe('changing an address', () => {
  it('of e-mail needs both the old and the new one', async () => {
    const { signedIn, tokenHashFor } = await startIdentity();
    const auth = await signedIn();
    const email = 'head-nurse@clinic.example';
    expect((await auth.updateUser({ email })).data.user).toMatchObject({
      email: USER.email,
      new_email: email,
    });

    await auth.verifyOtp({ type: 'email_change', token_hash: await tokenHashFor(email) });
    expect((await auth.getUser()).data.user?.email).toBe(USER.email);
    await auth.verifyOtp({ type: 'email_change', token_hash: await tokenHashFor(USER.email) });

    expect((await auth.getUser()).data.user?.email).toBe(email);
  });

  it('of phone tells only the holder of the number that it is taken', async () => {
    const { admin, signedIn, codeFor, minutesPass } = await startIdentity();
    const [taken, free] = ['+37255500001', '+37255500002'];
    await admin.createUser({ phone: taken, phone_confirm: true });
    const auth = await signedIn();
    async function changeTo(phone: string) {
      minutesPass(1);
      expect((await auth.updateUser({ phone })).error).toBeNull();
      return auth.verifyOtp({ type: 'phone_change', phone, token: await codeFor(phone) });
    }

    expect((await changeTo(taken)).error?.code).toBe('phone_exists');
    expect((await changeTo(free)).data.user?.phone).toBe('37255500002');
  });
});

describe('a session that was left open', () => {
  it('can add no way in without proof', async () => {
    const { signedIn, minutesPass } = await startIdentity();
    const auth = await signedIn(USER, { flowType: 'pkce' });
    const phone = '+37255500001';
    minutesPass(16);

    const attempts = [
      await auth.updateUser({ phone }),
      await auth.mfa.enroll({ factorType: 'totp' }),
      await auth.linkIdentity({ provider: 'github' }),
    ];

    expect(attempts.map(({ error }) => error?.code)).toEqual(Array(3).fill('reauthentication_needed'));
    expect((await auth.updateUser({ phone, current_password: USER.password })).error).toBeNull();
  });
});

describe('the profile', () => {
  it('merges, grants nothing, and refuses what cannot be stored', async () => {
    const { signedIn } = await startIdentity();
    const auth = await signedIn();
    await auth.updateUser({ data: { full_name: 'Sample', language: 'en' } });

    const { user } = (await auth.updateUser({ data: { language: null, staff: true } })).data;

    expect(user).toMatchObject({ app_metadata: { staff: false } });
    expect(user!.user_metadata).toEqual({ full_name: 'Sample', staff: true });
    for (const full_name of ['nul\0', '界'.repeat(1_000)]) {
      expect((await auth.updateUser({ data: { full_name } })).error?.code).toBe('validation_failed');
    }
  });
});

describe('my account', () => {
  it('lists its sessions, ends one, and can be exported', async () => {
    const { api, owner, signedIn } = await startIdentity();
    const [{ auth }, other] = [await owner(), await signedIn()];
    const { items } = (await api(auth, 'GET', 'account/sessions')).body;
    expect(items).toMatchObject([{ current: false, methods: ['password'] }, { current: true }]);

    await api(auth, 'DELETE', `account/sessions/${items[0].id}`);

    expect((await other.getUser()).data.user).toBeNull();
    const { body, text } = await api(auth, 'GET', 'account/export');
    expect(body).toMatchObject({
      user: { email: USER.email },
      companies: [{ name: 'Clinic' }],
      sessions: [{ current: true }],
    });
    expect(text).not.toContain('argon2');
  });

  it('is erased without a trace of its address, and the audit trail still verifies', async () => {
    const { service, api, owner, invite } = await startIdentity();
    const { auth } = await owner();
    const leaver = await invite(auth, 'leaver@clinic.example', { role: 'admin' });
    await api(leaver.auth, 'POST', 'sites', { name: 'Depot', timeZone: 'Europe/Tallinn' });
    const siteEntries = async () => (await api(auth, 'GET', 'audit?type=identity.site')).body.items;
    await expect
      .poll(siteEntries)
      .toMatchObject([{ actor: { label: 'leaver@clinic.example' }, targetLabel: 'Depot' }]);

    expect((await api(leaver.auth, 'POST', 'account/deletion', {})).body.code).toBe('proof_needed');
    expect((await api(auth, 'POST', 'account/deletion', { password: USER.password })).body.code).toBe(
      'last_owner',
    );
    expect((await api(leaver.auth, 'POST', 'account/deletion', { password: USER.password })).status).toBe(
      204,
    );

    expect(await siteEntries()).toMatchObject([{ actor: { id: leaver.id, label: null } }]);
    expect((await api(OPERATOR_KEY, 'GET', 'audit/verification')).body.chains).toMatchObject([
      { brokenAt: null },
      { brokenAt: null },
    ]);
    const { sql } = service.database;
    // The outbox empties as soon as notifications runs.
    const tables =
      await sql`select tablename from pg_tables where schemaname = 'identity' and tablename <> 'command_outbox'`;
    for (const { tablename } of tables)
      expect(JSON.stringify(await sql`select * from ${sql(tablename)}`)).not.toContain('leaver@');
  });

  it('closes a company that has no other member, which stops its keys', async () => {
    const { api, owner, minutesPass } = await startIdentity();
    const { auth } = await owner();
    const { secret } = (await api(auth, 'POST', 'api-keys', { name: 'Key', scopes: ['sites:read'] })).body;
    expect((await api(secret, 'GET', 'sites')).status).toBe(200);

    await api(auth, 'POST', 'account/deletion', { password: USER.password });

    minutesPass(1);
    expect((await api(secret, 'GET', 'sites')).status).toBe(401);
  });
});

import { AuthClient } from '@supabase/auth-js';
import { createRig } from '@valvur/kit/test';
import { describe, expect, it } from 'vitest';
import { identity } from '../identity.ts';

const OPERATOR_KEY = 'a-sample-operator-key-of-full-length';
const USER = { email: 'nurse@clinic.example', password: 'buzdolabı-şifresi' };

async function startIdentity() {
  const rig = await createRig();
  const service = await rig.start(identity, { OPERATOR_KEY });
  const client = (key?: string, url = service.url) =>
    new AuthClient({
      url: `${url}/auth/v1`,
      headers: key ? { Authorization: `Bearer ${key}` } : {},
      autoRefreshToken: false,
      persistSession: false,
    });
  const { admin } = client(OPERATOR_KEY);
  await admin.createUser({ ...USER, email_confirm: true });

  const signIn = async () => (await client().signInWithPassword(USER)).data.session!;
  async function refresh(refresh_token: string) {
    const { data, error } = await client().refreshSession({ refresh_token });
    return error?.code ?? data.session!.refresh_token;
  }
  return { rig, service, client, admin, signIn, refresh };
}

describe('signing in, with the unmodified client', () => {
  it('gives a token that verifies against the key set', async () => {
    const { client } = await startIdentity();
    const auth = client();

    await auth.signInWithPassword({
      email: ' Nurse@Clinic.example',
      password: USER.password.normalize('NFD'),
    });

    expect((await auth.getClaims()).data).toMatchObject({
      header: { alg: 'ES256' },
      claims: { email: USER.email, aud: 'authenticated', aal: 'aal1' },
    });
    expect((await auth.getUser()).data.user).toMatchObject({
      email: USER.email,
      app_metadata: { staff: false },
    });
  });

  it('answers a wrong password and an unknown address alike', async () => {
    const { client } = await startIdentity();

    for (const wrong of [{ password: 'not-this-one' }, { email: 'nobody@clinic.example' }]) {
      const { error } = await client().signInWithPassword({ ...USER, ...wrong });
      expect(error).toMatchObject({ status: 400, code: 'invalid_credentials' });
    }
  });

  it('needs a confirmed address', async () => {
    const { client, admin } = await startIdentity();
    const unconfirmed = { ...USER, email: 'new@clinic.example' };
    await admin.createUser(unconfirmed);

    expect((await client().signInWithPassword(unconfirmed)).error?.code).toBe('email_not_confirmed');
  });

  it('lasts over a restart, which needs the same SECRET_KEY', async () => {
    const { rig, service, client, signIn } = await startIdentity();
    const { access_token } = await signIn();
    await service.stop();

    await expect(rig.start(identity, { SECRET_KEY: 'A'.repeat(43) })).rejects.toThrow(/SECRET_KEY/);
    const restarted = await rig.start(identity);

    expect((await client(undefined, restarted.url).getUser(access_token)).data.user?.email).toBe(USER.email);
  });
});

describe('refresh tokens', () => {
  it('rotate, and tolerate a lost reply and racing tabs', async () => {
    const { rig, signIn, refresh } = await startIdentity();
    const first = (await signIn()).refresh_token;
    const second = await refresh(first);
    const third = await refresh(second);
    expect(new Set([first, second, third]).size).toBe(3);

    expect(await refresh(first)).toBe(third);
    rig.clock.time += 60_000;
    expect(await refresh(second)).toBe(third);
  });

  it('end their session when an old one is used again', async () => {
    const { rig, signIn, refresh } = await startIdentity();
    const first = (await signIn()).refresh_token;
    const third = await refresh(await refresh(first));
    rig.clock.time += 10_000;

    expect(await refresh(first)).toBe('refresh_token_already_used');
    expect(await refresh(third)).toBe('refresh_token_not_found');
  });

  it('cannot be altered, and expire when unused', async () => {
    const { rig, signIn, refresh } = await startIdentity();
    const token = (await signIn()).refresh_token;

    expect(await refresh(token.replace('.1.', '.2.'))).toBe('refresh_token_not_found');
    rig.clock.time += 30 * 24 * 60 * 60 * 1000;
    expect(await refresh(token)).toBe('session_expired');
  });
});

describe('signing out', () => {
  it.each([
    ['local', [false, true]],
    ['others', [true, false]],
    ['global', [false, false]],
  ] as const)('with the scope %s', async (scope, alive) => {
    const { client, signIn } = await startIdentity();
    const sessions = [await signIn(), await signIn()];

    await client().admin.signOut(sessions[0]!.access_token, scope);

    const users = await Promise.all(sessions.map(({ access_token }) => client().getUser(access_token)));
    expect(users.map(({ error }) => error === null)).toEqual(alive);
  });
});

describe('creating a user', () => {
  it("needs the operator's key, a free address and a long enough password", async () => {
    const { client, admin, signIn } = await startIdentity();
    const other = { ...USER, email: 'other@clinic.example' };

    expect((await client().admin.createUser(other)).error?.code).toBe('no_authorization');
    expect((await client((await signIn()).access_token).admin.createUser(other)).error?.code).toBe(
      'not_admin',
    );
    expect((await admin.createUser(USER)).error?.code).toBe('email_exists');
    expect((await admin.createUser({ ...other, password: 'short' })).error).toMatchObject({
      reasons: ['length'],
    });
  });
});

import { decodeProtectedHeader } from 'jose';
import { describe, expect, it } from 'vitest';
import { OPERATOR_KEY, startIdentity, USER } from '../../test/identity-rig.ts';
import { identity } from '../identity.ts';

async function startWithSessions() {
  const started = await startIdentity();
  const signIn = async () => (await started.client().signInWithPassword(USER)).data.session!;
  async function refresh(refresh_token: string) {
    const { data, error } = await started.client().refreshSession({ refresh_token });
    return error?.code ?? data.session!.refresh_token;
  }
  return { ...started, signIn, refresh };
}

describe('signing in with a password', () => {
  it('gives a token that verifies against the key set, unless it is altered', async () => {
    const { client } = await startIdentity();
    const auth = client();

    const { data } = await auth.signInWithPassword({
      email: ' Nurse@Clinic.example',
      password: USER.password.normalize('NFD'),
    });

    expect((await auth.getClaims()).data).toMatchObject({
      header: { alg: 'ES256' },
      claims: { email: USER.email, aud: 'authenticated', aal: 'aal1', amr: [{ method: 'password' }] },
    });
    const forged = `${data.session!.access_token.slice(0, -8)}AAAAAAAA`;
    expect((await auth.getClaims(forged)).error?.message).toBe('Invalid JWT signature');
    expect((await auth.getUser(forged)).error?.code).toBe('bad_jwt');
  });

  it('answers a wrong password and an unknown address alike', async () => {
    const { client } = await startIdentity();

    for (const wrong of [{ password: 'not-this-one' }, { email: 'nobody@clinic.example' }]) {
      const { error } = await client().signInWithPassword({ ...USER, ...wrong });
      expect(error).toMatchObject({ status: 400, code: 'invalid_credentials' });
    }
    expect((await client().signInWithPassword({ password: 'x' } as never)).error?.message).toBe(
      'You must provide either an email or phone number and a password',
    );
    expect((await client().getUser()).error?.message).toBe('Auth session missing!');
  });

  it('is limited across replicas, and allowed again later', async () => {
    const { rig, client, minutesPass } = await startIdentity();
    const replicas = [client(), client({}, (await rig.start(identity)).url)];

    const guesses = Array.from({ length: 22 }, (_, n) =>
      replicas[n % 2]!.signInWithPassword({ ...USER, password: `guess-${n}` }),
    );

    expect((await Promise.all(guesses)).filter(({ error }) => error?.status === 429)).toHaveLength(2);
    expect((await client().signInWithPassword(USER)).error?.code).toBe('over_request_rate_limit');
    minutesPass(15);
    expect((await client().signInWithPassword(USER)).error).toBeNull();
  });

  it('is a retryable failure while identity is down, and lasts over a restart with the same SECRET_KEY', async () => {
    const { rig, service, client, signIn } = await startWithSessions();
    const { access_token } = await signIn();
    await service.stop();

    expect((await client().signInWithPassword(USER)).error?.name).toBe('AuthRetryableFetchError');
    await expect(rig.start(identity, { SECRET_KEY: 'A'.repeat(43) })).rejects.toThrow(/SECRET_KEY/);
    const restarted = await rig.start(identity);

    expect((await client({}, restarted.url).getUser(access_token)).data.user?.email).toBe(USER.email);
  });
});

describe('the client', () => {
  it('raises each of its seven events', async () => {
    const { client, addTotp, tokenHashFor } = await startIdentity();
    const auth = client();
    const events: string[] = [];
    auth.onAuthStateChange((event) => void events.push(event));
    await expect.poll(() => events).toEqual(['INITIAL_SESSION']);

    await auth.signInWithPassword(USER);
    await auth.refreshSession();
    await auth.updateUser({ data: { language: 'en' } });
    await auth.resetPasswordForEmail(USER.email);
    await auth.verifyOtp({ type: 'recovery', token_hash: await tokenHashFor(USER.email) });
    await addTotp(auth);
    await auth.signOut();

    expect(events.slice(1)).toEqual([
      'SIGNED_IN',
      'TOKEN_REFRESHED',
      'USER_UPDATED',
      'PASSWORD_RECOVERY',
      'MFA_CHALLENGE_VERIFIED',
      'SIGNED_OUT',
    ]);
  });
});

describe('refresh tokens', () => {
  it('rotate, and tolerate a lost reply and racing tabs', async () => {
    const { signIn, refresh, minutesPass } = await startWithSessions();
    const first = (await signIn()).refresh_token;
    const second = await refresh(first);
    const third = await refresh(second);
    expect(new Set([first, second, third]).size).toBe(3);

    expect(await refresh(first)).toBe(third);
    minutesPass(1);
    expect(await refresh(second)).toBe(third);
  });

  it('end their session when an old one is used again', async () => {
    const { rig, signIn, refresh } = await startWithSessions();
    const first = (await signIn()).refresh_token;
    const third = await refresh(await refresh(first));
    rig.clock.time += 10_000;

    expect(await refresh(first)).toBe('refresh_token_already_used');
    expect(await refresh(third)).toBe('refresh_token_not_found');
  });

  it('cannot be altered, and expire when unused', async () => {
    const { signIn, refresh, minutesPass } = await startWithSessions();
    const token = (await signIn()).refresh_token;

    expect(await refresh(token.replace('.1.', '.2.'))).toBe('refresh_token_not_found');
    minutesPass(30 * 24 * 60);
    expect(await refresh(token)).toBe('session_expired');
  });
});

describe('signing out', () => {
  it.each([
    ['local', [undefined, USER.email]],
    ['others', [USER.email, undefined]],
    ['global', [undefined, undefined]],
  ] as const)('with the scope %s', async (scope, alive) => {
    const { client, signIn } = await startWithSessions();
    const sessions = [await signIn(), await signIn()];

    await client().admin.signOut(sessions[0]!.access_token, scope);

    const users = await Promise.all(sessions.map(({ access_token }) => client().getUser(access_token)));
    expect(users.map(({ data }) => data.user?.email)).toEqual(alive);
    expect(users.find(({ error }) => error)?.error?.message).toBe('Auth session missing!');
  });
});

describe('rotating the signing key', () => {
  it('announces the new key first, and drops the old one when its tokens have expired', async () => {
    const { service, signIn, minutesPass } = await startWithSessions();
    const signingKey = async () => decodeProtectedHeader((await signIn()).access_token).kid;
    const published = async () =>
      JSON.parse(await (await fetch(`${service.url}/auth/v1/.well-known/jwks.json`)).text()).keys;
    const old = await signingKey();

    await fetch(`${service.url}/auth/v1/admin/keys`, {
      method: 'POST',
      headers: { authorization: `Bearer ${OPERATOR_KEY}` },
    });

    const [{ kid: fresh }] = await published();
    expect(await signingKey()).toBe(old);
    minutesPass(1);
    expect(await signingKey()).toBe(fresh);
    expect(await published()).toMatchObject([{ kid: fresh }, { kid: old }]);
    minutesPass(60);
    expect(await published()).toMatchObject([{ kid: fresh }]);
    expect((await published())[0]).not.toHaveProperty('d');
  });
});

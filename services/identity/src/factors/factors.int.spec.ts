import { describe, expect, it } from 'vitest';
import { startIdentity, USER } from '../../test/identity-rig.ts';

describe('a user with a second factor', () => {
  it('reaches no company, and changes nothing, until the session has passed it', async () => {
    const { api, owner, signedIn, addTotp, minutesPass } = await startIdentity();
    const { factorId, totp, pass } = await addTotp((await owner()).auth);
    expect(totp.qr_code).toMatch(/^data:image\/svg\+xml;utf-8,<svg[^#]*$/);
    const auth = await signedIn();

    expect((await auth.mfa.getAuthenticatorAssuranceLevel()).data).toMatchObject({
      currentLevel: 'aal1',
      nextLevel: 'aal2',
    });
    for (const path of ['sites', 'companies', 'account/export'])
      expect((await api(auth, 'GET', path)).body.code).toBe('second_factor_required');
    const attempts = [
      await auth.mfa.unenroll({ factorId }),
      await auth.mfa.enroll({ factorType: 'totp' }),
      await auth.updateUser({ password: 'another long phrase', current_password: USER.password }),
    ];
    expect(attempts.map(({ error }) => error?.code)).toEqual(Array(3).fill('insufficient_aal'));

    // The code of the enrolment is spent, though its 30 seconds are not over.
    expect((await pass(auth)).error?.code).toBe('mfa_verification_failed');
    minutesPass(1);
    expect((await pass(auth)).error).toBeNull();
    expect((await api(auth, 'GET', 'sites')).status).toBe(200);
    expect((await auth.mfa.unenroll({ factorId })).error).toBeNull();
  });

  it('leaves a token that was copied before the challenge useless', async () => {
    const { client, signedIn, addTotp } = await startIdentity();
    const auth = await signedIn();
    const copied = (await auth.getSession()).data.session!;

    await addTotp(auth);

    expect((await client().refreshSession(copied)).error?.code).toBe('refresh_token_not_found');
  });
});

describe('a phone factor', () => {
  it('takes its SMS code, five times at most, for five minutes', async () => {
    const { signedIn, codeFor, minutesPass } = await startIdentity();
    const auth = await signedIn();
    const phone = '+905550000000';
    const factorId = (await auth.mfa.enroll({ factorType: 'phone', phone })).data!.id;
    async function challenge() {
      minutesPass(1);
      const challengeId = (await auth.mfa.challenge({ factorId })).data!.id;
      return async (code?: string) =>
        (await auth.mfa.verify({ factorId, challengeId, code: code ?? (await codeFor(phone)) })).error?.code;
    }

    const guessed = await challenge();
    for (let attempt = 0; attempt < 5; attempt++)
      expect(await guessed('wrong')).toBe('mfa_verification_failed');
    expect(await guessed()).toBe('mfa_challenge_expired');
    const late = await challenge();
    minutesPass(5);
    expect(await late()).toBe('mfa_challenge_expired');

    expect(await (await challenge())()).toBeUndefined();
    expect((await auth.mfa.listFactors()).data?.phone).toMatchObject([{ status: 'verified', phone }]);
  });
});

describe('one phone', () => {
  it('cannot be both factors', async () => {
    const { client, codeFor } = await startIdentity();
    const [auth, phone] = [client(), '+905550000000'];
    await auth.signInWithOtp({ phone });
    await auth.verifyOtp({ type: 'sms', phone, token: await codeFor(phone) });
    const { data } = await auth.mfa.enroll({ factorType: 'phone', phone });

    expect((await auth.mfa.challenge({ factorId: data!.id })).error?.code).toBe('mfa_verification_rejected');
  });
});

describe("a company's policy", () => {
  it('bars members until they add a factor', async () => {
    const { api, owner, invite, addTotp } = await startIdentity();
    const { auth } = await owner();
    const member = await invite(auth, 'viewer@clinic.example', { role: 'viewer' });
    const require = () => api(auth, 'PATCH', 'company', { requiresSecondFactor: true });
    expect((await require()).body.code).toBe('second_factor_required');
    await addTotp(auth);

    expect((await require()).status).toBe(204);

    expect((await api(member.auth, 'GET', 'companies')).body.items).toMatchObject([
      { barredBy: 'second_factor_required' },
    ]);
    expect((await api(member.auth, 'GET', 'sites')).body.code).toBe('second_factor_required');
    await addTotp(member.auth);
    expect((await api(member.auth, 'GET', 'sites')).status).toBe(200);
  });
});

import type { GoTrueClient } from '@supabase/auth-js';
import { describe, expect, it } from 'vitest';
import { startIdentity, USER } from '../../test/identity-rig.ts';

const tokenOf = async (auth: GoTrueClient) => (await auth.getSession()).data.session!.access_token;

describe('the admin routes', () => {
  it("need the operator's key, or staff who have passed a second factor", async () => {
    const { client, admin, adminWith, user, signedIn, addTotp } = await startIdentity();
    const auth = await signedIn();
    const refusal = async () => (await adminWith(await tokenOf(auth)).listUsers()).error?.code;

    expect((await client().admin.listUsers()).error?.code).toBe('no_authorization');
    expect(await refusal()).toBe('not_admin');
    await admin.updateUserById(user.id, { role: 'staff' });
    expect(await refusal()).toBe('insufficient_aal');
    await addTotp(auth);
    expect(await refusal()).toBeUndefined();
  });

  it('create, page, change, ban and erase users', async () => {
    const { client, admin, user, signedIn } = await startIdentity();
    const unconfirmed = { ...USER, email: 'new@clinic.example' };
    await admin.createUser(unconfirmed);
    await admin.createUser({ phone: '+37255500001' });
    expect((await admin.createUser(USER)).error?.code).toBe('email_exists');
    expect((await client().signInWithPassword(unconfirmed)).error?.code).toBe('email_not_confirmed');
    expect((await admin.listUsers({ page: 1, perPage: 2 })).data).toMatchObject({
      total: 3,
      nextPage: 2,
      lastPage: 2,
      users: { length: 2 },
    });
    expect((await admin.listUsers()).data.users).toHaveLength(3);

    const auth = await signedIn();
    await admin.updateUserById(user.id, { ban_duration: '1h30m', app_metadata: { staff: true, plan: 'a' } });
    expect((await admin.getUserById(user.id)).data.user?.app_metadata).toMatchObject({
      staff: false,
      plan: 'a',
    });
    expect((await auth.getUser()).data.user).toBeNull();
    expect((await client().signInWithPassword(USER)).error?.code).toBe('user_banned');

    expect((await admin.deleteUser(user.id)).error).toBeNull();
    expect((await admin.getUserById(user.id)).error?.code).toBe('user_not_found');
  });

  it('invite by mail, and make links without sending them', async () => {
    const { client, admin, tokenHashFor, messagesTo } = await startIdentity();
    const email = 'guest@clinic.example';
    await admin.inviteUserByEmail(email);
    const guest = client();
    await guest.verifyOtp({ type: 'invite', token_hash: await tokenHashFor(email) });
    expect((await guest.updateUser({ password: 'chosen at last' })).error).toBeNull();
    expect((await admin.inviteUserByEmail(email)).error?.code).toBe('email_exists');

    const { properties } = (await admin.generateLink({ type: 'magiclink', email: USER.email })).data;
    expect(properties?.action_link).toContain(`token_hash=${properties?.hashed_token}`);
    expect(
      (await client().verifyOtp({ type: 'email', email: USER.email, token: properties!.email_otp })).error,
    ).toBeNull();
    expect(await messagesTo(USER.email)).toEqual([]);
  });

  it('remove a lost factor', async () => {
    const { admin, user, signedIn, addTotp } = await startIdentity();
    const { factorId } = await addTotp(await signedIn());

    await admin.mfa.deleteFactor({ userId: user.id, id: factorId });

    expect((await admin.getUserById(user.id)).data.user?.factors).toEqual([]);
  });
});

import { ssoProviderOf } from '@valvur/contracts';
import { startDnsServer, startOpenIdProvider } from '@valvur/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startIdentity, USER } from '../../test/identity-rig.ts';

async function startWithSso(changes = {}, settings = { ALLOW_PRIVATE_SSO_ISSUERS: 'true' }) {
  const [provider, dns] = [await startOpenIdProvider(), await startDnsServer()];
  onTestFinished(provider.stop);
  onTestFinished(dns.stop);
  const started = await startIdentity({
    DNS_SERVERS: dns.setting,
    STAFF_NEED_SECOND_FACTOR: 'false',
    ...settings,
  });
  const { auth, companyId } = await started.owner();
  const groupRoles = [
    { group: 'techs', role: 'operator' },
    { group: 'leads', role: 'admin' },
  ];
  const wanted = {
    domain: 'Clinic.example',
    issuer: provider.issuer,
    clientId: provider.ssoClientId,
    groupRoles,
    ...changes,
  };
  const configured = await started.api(auth, 'PUT', 'sso', wanted);

  async function verify() {
    dns.txt.set(configured.body.dnsRecord.name, configured.body.dnsRecord.value);
    return started.api(auth, 'POST', 'sso/verification');
  }
  async function signInAs(person: typeof provider.person) {
    provider.person = person;
    const client = started.client();
    const { error } = await client.signInWithIdToken({
      provider: ssoProviderOf(companyId),
      token: await provider.idToken(),
    });
    return { client, refusal: error?.code };
  }
  return { ...started, auth, companyId, dns, wanted, configured, verify, signInAs };
}

describe('single sign-on', () => {
  it('refuses an issuer on a private address unless the operator allows it', async () => {
    const { configured } = await startWithSso({}, { ALLOW_PRIVATE_SSO_ISSUERS: 'false' });

    expect(configured.body.code).toBe('issuer_unreachable');
  });

  it('is in force only for a verified domain, which one company can have', async () => {
    const { api, auth, client, companyId, dns, wanted, verify, signInAs } = await startWithSso();
    const start = () =>
      client().signInWithSSO({ domain: 'clinic.example', options: { skipBrowserRedirect: true } });
    expect((await api(auth, 'POST', 'sso/verification')).body.code).toBe('domain_not_verified');
    expect((await start()).error?.code).toBe('sso_provider_not_found');
    expect((await signInAs({ email: 'tech@clinic.example' })).refusal).toBe('sso_provider_not_found');

    expect((await verify()).body.verified).toBe(true);
    expect((await start()).data?.url).toBe(`http://valvur.example/sso?company=${companyId}`);

    const rival = (await api(auth, 'POST', 'companies', { name: 'Rival' })).body.id;
    const { dnsRecord } = (await api(auth, 'PUT', 'sso', wanted, rival)).body;
    expect((await api(auth, 'POST', 'sso/verification', undefined, rival)).body.code).toBe(
      'domain_not_verified',
    );
    dns.txt.set(dnsRecord.name, dnsRecord.value);
    expect((await api(auth, 'POST', 'sso/verification', undefined, rival)).body.code).toBe('domain_taken');
    expect((await api(auth, 'PUT', 'sso', { ...wanted, domain: 'other.example' })).body.verified).toBe(false);
  });

  it("makes a member with their groups' highest role, for a verified address at the domain", async () => {
    const { api, auth, verify, signInAs } = await startWithSso({ defaultRole: null });
    await verify();
    const groups = ['techs', '/leads'];

    for (const person of [
      { email: 'a@clinic.example' },
      { email: 'b@notclinic.example', groups },
      { email: 'c@clinic.example', email_verified: false, groups },
    ]) {
      expect((await signInAs(person)).refusal).toBe('sso_not_allowed');
    }
    await signInAs({ email: 'lead@clinic.example', groups });

    expect((await api(auth, 'GET', 'members?sort=address')).body.items).toMatchObject([
      { address: 'lead@clinic.example', role: 'admin' },
      { role: 'owner' },
    ]);
  });

  it("cannot open a user's other companies, their staff role or their credentials", async () => {
    const { api, auth, admin, adminWith, user, companyId, verify, signInAs } = await startWithSso();
    await verify();
    const privateCompany = (await api(auth, 'POST', 'companies', { name: 'Private' })).body.id;
    await admin.updateUserById(user.id, { role: 'staff' });

    const { client } = await signInAs({ email: USER.email });

    expect((await api(client, 'GET', 'companies')).body.items).toMatchObject([
      { id: companyId, role: 'admin' },
    ]);
    expect((await api(client, 'GET', 'sites', undefined, privateCompany)).status).toBe(404);
    const { session } = (await client.refreshSession()).data;
    expect(JSON.stringify(session!.user)).not.toContain(privateCompany);
    expect((await adminWith(session!.access_token).listUsers()).error?.code).toBe('not_admin');
    const changes = [
      await client.updateUser({ password: 'taken over now' }),
      await client.updateUser({ email: 'taker@clinic.example' }),
      await client.updateUser({ phone: '+37255500001' }),
      await client.mfa.enroll({ factorType: 'totp' }),
      await client.unlinkIdentity(session!.user.identities![0]!),
    ];
    expect(changes.map(({ error }) => error?.code)).toEqual(Array(5).fill('user_sso_managed'));
    expect((await api(client, 'GET', 'account/export')).body.code).toBe('sso_session');
    expect((await api(client, 'POST', 'account/deletion', {})).body.code).toBe('sso_session');
    await client.signOut({ scope: 'global' });
    expect((await auth.getUser()).error).toBeNull();
  });

  it("keeps an invitation's site limit, and ends its sessions when the provider is replaced", async () => {
    const { api, auth, wanted, verify, signInAs } = await startWithSso();
    await verify();
    const siteIds = [(await api(auth, 'POST', 'sites', { name: 'Depot', timeZone: 'UTC' })).body.id];
    await api(auth, 'POST', 'invitations', { email: 'lead@clinic.example', role: 'viewer', siteIds });

    const { client } = await signInAs({ email: 'lead@clinic.example', groups: ['leads'] });

    expect((await api(client, 'GET', 'companies')).body.items).toMatchObject([{ role: 'viewer', siteIds }]);
    await api(auth, 'PUT', 'sso', { ...wanted, clientId: 'another' });
    expect((await api(client, 'GET', 'companies')).status).toBe(401);
  });

  it('can be the only way in, except for owners, until it is turned off', async () => {
    const { api, auth, invite, verify, signInAs, minutesPass } = await startWithSso({ required: true });
    const member = await invite(auth, 'tech@clinic.example', { role: 'viewer' });
    await verify();
    const { client } = await signInAs({ email: 'tech@clinic.example' });
    const answers = () =>
      Promise.all(
        [member.auth, client, auth].map(async (caller) => (await api(caller, 'GET', 'sites')).body.code),
      );
    minutesPass(1);
    expect(await answers()).toEqual(['sso_required', undefined, undefined]);

    await api(auth, 'DELETE', 'sso');

    minutesPass(1);
    expect(await answers()).toEqual([undefined, 'unauthenticated', undefined]);
  });
});

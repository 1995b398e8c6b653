import { newId, ReadModels } from '@valvur/kit';
import { describe, expect, it } from 'vitest';
import { OPERATOR_KEY, startIdentity, USER } from '../../test/identity-rig.ts';
import { AuditTrail } from '../audit/audit-trail.ts';

const DEPOT = { name: 'Depot', timeZone: 'Europe/Tallinn', coordinates: { latitude: 59.4, longitude: 24.7 } };

describe('members', () => {
  it('keep an owner, even when two owners remove each other at once', async () => {
    const { api, owner, invite, user, service } = await startIdentity();
    const { auth } = await owner();
    expect((await api(auth, 'DELETE', `members/${user.id}`)).body.code).toBe('last_owner');
    expect((await api(auth, 'PUT', `members/${user.id}`, { role: 'admin' })).body.code).toBe('last_owner');
    const second = await invite(auth, 'second@clinic.example', { role: 'owner' });

    await Promise.all([
      api(auth, 'DELETE', `members/${second.id}`),
      api(second.auth, 'DELETE', `members/${user.id}`),
    ]);

    expect(await service.database.sql`select role from members`).toEqual([{ role: 'owner' }]);
  });

  it('cannot widen their own access', async () => {
    const { api, owner, invite, user } = await startIdentity();
    const { auth } = await owner();
    const siteIds = [(await api(auth, 'POST', 'sites', DEPOT)).body.id];
    const admin = await invite(auth, 'admin@clinic.example', { role: 'admin' });
    const limited = await invite(auth, 'limited@clinic.example', { role: 'admin', siteIds });

    const attempts = [
      await api(admin.auth, 'PUT', `members/${admin.id}`, { role: 'owner' }),
      await api(admin.auth, 'DELETE', `members/${user.id}`),
      await api(admin.auth, 'POST', 'invitations', { email: 'friend@clinic.example', role: 'owner' }),
      await api(limited.auth, 'PUT', `members/${limited.id}`, { role: 'admin', siteIds: null }),
      await api(limited.auth, 'POST', 'api-keys', { name: 'Wide', scopes: ['gateways:read'] }),
    ];

    expect(attempts.map(({ status }) => status)).toEqual(Array(5).fill(403));
    await api(auth, 'POST', 'sites', { ...DEPOT, name: 'Other' });
    await api(auth, 'DELETE', `sites/${siteIds[0]}`);
    expect((await api(limited.auth, 'GET', 'sites')).body.items).toEqual([]);
  });
});

describe('an invitation', () => {
  it('adds an existing user to a second company, and leaves their password be', async () => {
    const { api, owner, invite, linkFor, signedIn } = await startIdentity();
    const { auth } = await owner();
    const other = await invite(auth, 'other@clinic.example', { role: 'viewer' });
    const { id } = (await api(other.auth, 'POST', 'companies', { name: 'Second' })).body;
    await api(other.auth, 'POST', 'invitations', { email: USER.email, role: 'operator' }, id);
    const token = (await linkFor(USER.email)).searchParams.get('token');
    expect((await api('', 'POST', 'invitations/preview', { token })).body).toMatchObject({
      companyName: 'Second',
      needsPassword: false,
    });

    await api('', 'POST', 'invitations/acceptance', { token, password: 'not my password' });

    expect((await api(await signedIn(), 'GET', 'companies')).body.items).toMatchObject([
      { role: 'operator' },
      { role: 'owner' },
    ]);
    expect((await api('', 'POST', 'invitations/acceptance', { token })).status).toBe(404);
  });

  it("lapses when withdrawn, replaced or a week old, and with its sender's membership", async () => {
    const { api, owner, invite, linkFor, minutesPass } = await startIdentity();
    const { auth } = await owner();
    const admin = await invite(auth, 'admin@clinic.example', { role: 'admin' });
    async function send(by: typeof auth, email: string) {
      const { id } = (await api(by, 'POST', 'invitations', { email, role: 'viewer' })).body;
      const token = (await linkFor(email)).searchParams.get('token');
      return { id, status: async () => (await api('', 'POST', 'invitations/preview', { token })).status };
    }
    const sent = [
      await send(auth, 'a@x.example'),
      await send(auth, 'b@x.example'),
      await send(admin.auth, 'c@x.example'),
      await send(auth, 'b@x.example'),
    ];

    await api(auth, 'DELETE', `invitations/${sent[0]!.id}`);
    await api(auth, 'DELETE', `members/${admin.id}`);

    expect(await Promise.all(sent.map(({ status }) => status()))).toEqual([404, 404, 404, 200]);
    minutesPass(7 * 24 * 60);
    expect(await sent[3]!.status()).toBe(404);
  });
});

describe('an API key', () => {
  it('is shown once, keeps to its scopes, and expires', async () => {
    const { rig, api, owner, minutesPass } = await startIdentity();
    const { auth } = await owner();
    const expiresAt = rig.clock.after(60_000).toISOString();
    expect((await api(auth, 'POST', 'api-keys', { name: 'Key', scopes: ['members:manage'] })).status).toBe(
      400,
    );
    const { secret } = (
      await api(auth, 'POST', 'api-keys', { name: 'Key', scopes: ['sites:read'], expiresAt })
    ).body;

    const statuses = await Promise.all(
      ['sites', 'members', 'companies'].map(async (path) => (await api(secret, 'GET', path)).status),
    );

    expect(statuses).toEqual([200, 403, 403]);
    const listed = await api(auth, 'GET', 'api-keys');
    expect(listed.body.items).toMatchObject([{ ending: secret.slice(-4), lastUsedAt: expect.any(String) }]);
    expect(listed.text).not.toContain(secret);
    minutesPass(1);
    expect((await api(secret, 'GET', 'sites')).status).toBe(401);
  });
});

describe('the audit trail', () => {
  async function startWithTrail() {
    const started = await startIdentity();
    const { auth, companyId } = await started.owner();
    await started.api(auth, 'POST', 'sites', { ...DEPOT, name: '=Çatı, "1"' });
    await started.api(auth, 'PATCH', 'company', { name: 'Renamed' });
    await expect.poll(async () => (await started.api(auth, 'GET', 'audit')).body.items).toHaveLength(4);
    return { ...started, auth, companyId };
  }

  it('is exported as a spreadsheet in which names stay text', async () => {
    const { api, auth } = await startWithTrail();

    const [header, ...rows] = (await api(auth, 'GET', 'audit/export?type=identity.site')).text
      .trim()
      .split('\r\n');

    expect(header).toBe('number,time,type,actor.type,actor.id,actor.label,targetId,targetLabel,data,hash');
    expect(rows).toEqual([expect.stringContaining(`,"'=Çatı, ""1""",`)]);
  });

  it('is read in pages of bounded size, however large its entries, and none is left out', async () => {
    const { api, auth, service, companyId } = await startWithTrail();
    for (let count = 0; count < 8; count++) {
      const event = {
        id: newId(),
        type: 'sample.large',
        schemaVersion: 1,
        aggregateId: newId(),
        aggregateVersion: 1,
        companyId,
        actor: { type: 'system', id: 'sample' },
        time: new Date().toISOString(),
        correlationId: newId(),
        data: { padding: 'x'.repeat(800_000) },
      } as const;
      await service.database.transaction(() => service.app.get(AuditTrail).append(event));
    }

    const { body: page } = await api(auth, 'GET', 'audit?limit=1000');

    expect(page.items.map(({ number }: { number: number }) => number)).toEqual([12, 11, 10]);
    expect((await api(auth, 'GET', `audit?cursor=${page.nextCursor}`)).body.items[0].number).toBe(9);
    expect((await api(auth, 'GET', 'audit/export')).text.trim().split('\r\n')).toHaveLength(1 + 12);
    expect((await api(OPERATOR_KEY, 'GET', 'audit/verification')).body.chains).toContainEqual(
      expect.objectContaining({ companyId, entries: 12, brokenAt: null }),
    );
  });

  it.each([
    [`update audit_entries set actor_id = 'someone' where number = 2`, 2],
    ['delete from audit_entries where number = 3', 3],
    ['delete from audit_entries where number = 4', 4],
    ['delete from audit_heads', 4],
  ])('shows the break after "%s"', async (tampering, brokenAt) => {
    const { api, service, companyId } = await startWithTrail();
    const { sql } = service.database;
    await expect(sql`delete from audit_entries`).rejects.toThrow(/append-only/);

    await sql.unsafe(`alter table audit_entries disable trigger append_only; ${tampering}`);

    expect((await api(OPERATOR_KEY, 'GET', 'audit/verification')).body.chains).toContainEqual(
      expect.objectContaining({ companyId, brokenAt }),
    );
  });
});

describe("identity's read models", () => {
  it('are the same when rebuilt from events', async () => {
    const { api, owner, invite, service } = await startIdentity();
    const { auth } = await owner();
    const siteIds = [(await api(auth, 'POST', 'sites', DEPOT)).body.id];
    await invite(auth, 'limited@clinic.example', { role: 'operator', siteIds });
    await api(auth, 'POST', 'invitations', { email: 'open@clinic.example', role: 'viewer' });
    await api(auth, 'POST', 'api-keys', { name: 'Key', scopes: ['sites:read'], siteIds });
    const lists = () =>
      Promise.all(
        ['companies', 'sites', 'members', 'invitations', 'api-keys'].map(
          async (path) => (await api(auth, 'GET', path)).body.items,
        ),
      );
    const live = await lists();
    expect(live.map(({ length }) => length)).toEqual([1, 1, 2, 1, 1]);

    await service.app.get(ReadModels).rebuild();

    expect(await lists()).toEqual(live);
  });
});

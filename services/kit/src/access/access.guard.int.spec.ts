import { generateKeyPair } from 'jose';
import { describe, expect, it } from 'vitest';
import { startSampleApi } from '../../test/sample-api.ts';
import { newId } from '../context/ids.ts';

const TANK = `/tanks/${newId()}`;

describe('the access guard', () => {
  it('refuses a route that declares no access, even to an owner', async () => {
    const { call, owner } = await startSampleApi();

    expect(await call('/forgotten', owner)).toMatchObject({ status: 403, body: { code: 'forbidden' } });
  });

  it('refuses missing, unsigned, wrongly signed, misdirected and expired tokens', async () => {
    const { rig, call, tokenFor, owner } = await startSampleApi();
    const companies = [{ id: newId(), role: 'owner' as const }];
    const refused = [
      undefined,
      'nonsense',
      `${Buffer.from('{"alg":"none"}').toString('base64url')}.${owner.split('.')[1]}.`,
      await tokenFor({ companies, key: (await generateKeyPair('ES256')).privateKey }),
      await tokenFor({ companies, audience: 'elsewhere' }),
    ];
    for (const token of refused) {
      expect(await call(TANK, token)).toMatchObject({ status: 401, body: { code: 'unauthenticated' } });
    }

    expect((await call(TANK, owner)).status).toBe(200);
    rig.clock.time += 61_000;
    expect((await call(TANK, owner)).body).toMatchObject({
      status: 401,
      detail: 'The access token has expired',
    });
  });

  it("acts in the caller's first company, or the named one if they belong to it", async () => {
    const { call, tokenFor } = await startSampleApi();
    const [owned, visited] = [newId(), newId()];
    const token = await tokenFor({
      companies: [
        { id: owned, role: 'owner' },
        { id: visited, role: 'viewer' },
      ],
    });
    const inCompany = (id: string) => ({ 'x-company-id': id });

    expect((await call(TANK, token)).body.companyId).toBe(owned);
    expect((await call(TANK, token, undefined, inCompany(visited))).body.companyId).toBe(visited);
    expect((await call('/tanks', token, { litres: 1 }, inCompany(visited))).status).toBe(403);
    expect((await call(TANK, token, undefined, inCompany(newId()))).status).toBe(404);
    expect((await call(TANK, await tokenFor({ companies: [] }))).body.code).toBe('no_company');
  });

  it('answers 503, not 401, while the keys cannot be fetched', async () => {
    const { service } = await startSampleApi();
    const { call, owner } = await startSampleApi({ JWKS_URL: `${service.url}/broken` });

    expect(await call(TANK, owner)).toMatchObject({ status: 503, body: { code: 'unavailable' } });
  });
});

import { describe, expect, it } from 'vitest';
import { startSampleApi } from '../../test/sample-api.ts';
import { newId } from '../context/ids.ts';
import { GRANT_FRESH_MS } from './grants.ts';

const TANK = `/tanks/${newId()}`;

describe("identity's answer", () => {
  it('is kept so briefly that a revocation holds within five seconds, on a websocket too', async () => {
    const { rig, call, owner, grants } = await startSampleApi();
    await call(TANK, owner);

    grants.clear();
    expect((await call(TANK, owner)).status).toBe(200);
    rig.clock.time += GRANT_FRESH_MS;

    expect((await call(TANK, owner)).status).toBe(401);
    // A websocket's review comes at the same interval, and may just miss a fresh answer.
    expect(2 * GRANT_FRESH_MS).toBeLessThan(5_000);
  });

  it('is asked for again before a refusal, so a new role works at once', async () => {
    const { call, tokenFor, grants } = await startSampleApi();
    const token = await tokenFor({ companies: [{ id: newId(), role: 'viewer' }] });
    await call(TANK, token);

    [...grants.values()].at(-1)!.companies[0]!.role = 'admin';

    expect((await call('/tanks', token, { litres: 1 })).status).toBe(201);
  });

  it('outlasts identity for a known caller, and is never made up for another', async () => {
    const { rig, call, owner, tokenFor, stopAnswering } = await startSampleApi();
    const unknown = await tokenFor({ companies: [{ id: newId(), role: 'owner' }] });
    await call(TANK, owner);

    await stopAnswering();
    rig.clock.time += 30_000;

    expect([(await call(TANK, owner)).status, (await call(TANK, unknown)).status]).toEqual([200, 503]);
  });
});

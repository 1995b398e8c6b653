import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { SampleController, startSampleApi } from '../../test/sample-api.ts';

describe('errors', () => {
  it('are problems that name their cause', async () => {
    const { call, owner } = await startSampleApi();

    const invalid = await call('/tanks', owner, { litres: 'some' });
    expect(invalid.headers.get('content-type')).toMatch(/^application\/problem\+json/);
    expect(invalid.body).toMatchObject({
      status: 400,
      code: 'invalid_request',
      errors: [{ path: 'litres' }],
    });
    expect((await call('/tanks', owner, '{"litres":')).body).toMatchObject({
      code: 'invalid_request',
      detail: expect.stringContaining('JSON'),
    });
    expect((await call('/tanks', owner, '')).body.code).toBe('invalid_request');
    expect((await call('/tanks', owner, 'x', { 'content-type': 'text/plain' })).status).toBe(415);
    expect((await call('/tanks/not-an-id', owner)).body.code).toBe('not_found');
    expect((await call('/tanks/%E0%A4%A', owner)).body.code).toBe('invalid_request');
    expect((await call('/nowhere', owner)).body.code).toBe('not_found');
  });

  it('name the limit that a body is past', async () => {
    const { call, owner } = await startSampleApi({ MAX_BODY_BYTES: '100' });

    const { body } = await call('/tanks', owner, { litres: 1, padding: 'x'.repeat(100) });

    expect(body).toMatchObject({ status: 413, code: 'body_too_large', detail: 'The limit is 100 bytes' });
  });

  it('name the limit of a body that is nested too deeply to be walked', async () => {
    const { call, owner } = await startSampleApi();
    const nested = (levels: number) =>
      `{"litres":1,"more":${'['.repeat(levels - 1)}${']'.repeat(levels - 1)}}`;
    const send = async (levels: number) =>
      (await call('/tanks', owner, nested(levels), { 'idempotency-key': `depth-${levels}` })).body;
    const refusal = { status: 400, detail: 'The limit is 64 levels of nesting' };

    expect(await send(64)).not.toMatchObject(refusal);
    expect(await send(65)).toMatchObject(refusal);
    expect(await send(100_000)).toMatchObject(refusal);
  });

  it('show nothing of a fault, and log it under the id that the caller gets', async () => {
    const { call, service } = await startSampleApi();

    const { body, headers } = await call('/broken');

    expect(body.code).toBe('internal_error');
    expect(JSON.stringify(body)).not.toContain('A detail');
    expect(body.correlationId).toBe(headers.get('x-correlation-id'));
    expect(service.logs.find(({ level }) => level === 'error')).toMatchObject({
      correlationId: body.correlationId,
      err: { message: 'A detail for the log alone' },
    });
  });
});

describe('a request', () => {
  it('leaves its correlation id and its user on the events that it causes', async () => {
    const { call, owner, service } = await startSampleApi();

    await call('/tanks', owner, { litres: 1 }, { 'x-correlation-id': 'from-the-edge' });

    expect(await service.database.sql`select correlation_id, actor from events`).toMatchObject([
      { correlationId: 'from-the-edge', actor: { type: 'user' } },
    ]);
  });

  it("cannot take the connections that the service's own work needs", async () => {
    const { rig, call, owner, service } = await startSampleApi({ DATABASE_POOL_SIZE: '1' });
    const blocker = rig.databaseOf('devices');
    const blocked = () =>
      blocker.sql`select from pg_locks where not granted and relation = 'tanks'::regclass`;

    const { answer } = await blocker.transaction(async () => {
      await blocker.sql`lock table tanks`;
      const answer = call('/tanks', owner, { litres: 1 });
      await expect.poll(blocked).toHaveLength(1);
      expect(await service.database.sql`select 1 as one`).toEqual([{ one: 1 }]);
      return { answer };
    });

    expect((await answer).status).toBe(201);
  });

  it('is finished before the service stops', async () => {
    const { call, service } = await startSampleApi();
    const { entered, mayEnd } = service.app.get(SampleController).slow;
    const answer = call('/slow');
    await entered.promise;

    const stopped = service.stop();
    await expect.poll(() => service.app.getHttpServer().listening).toBe(false);
    mayEnd.resolve();

    expect((await answer).body).toEqual({ finished: true });
    await stopped;
  });

  it('on a kept connection is answered while the service drains, and ends that connection', async () => {
    const { service } = await startSampleApi({ DRAIN_SECONDS: '10' });
    const agent = new Agent({ keepAlive: true });
    async function ask() {
      const [response] = await once(get(`${service.url}/healthz`, { agent }), 'response');
      await text(response);
      return [response.statusCode, response.headers.connection];
    }
    expect(await ask()).toEqual([200, 'keep-alive']);

    const stopped = service.stop();

    expect(await ask()).toEqual([200, 'close']);
    await stopped;
  });
});

describe('Idempotency-Key', () => {
  const key = { 'idempotency-key': 'first-tank' };

  it('creates once and repeats the reply, also to twins that arrive together', async () => {
    const { call, owner, service } = await startSampleApi();

    const answers = await Promise.all(
      Array.from({ length: 15 }, () => call('/tanks', owner, { litres: 1 }, key)),
    );

    expect(new Set(answers.map(({ status, body }) => `${status} ${body.id} ${body.secret}`)).size).toBe(1);
    expect(answers[0]).toMatchObject({ status: 201, body: { secret: 'shown-once' } });
    expect(await service.database.sql`select from tanks`).toHaveLength(1);
    expect(JSON.stringify(await service.database.sql`select * from idempotency_keys`)).not.toContain(
      'shown-once',
    );
  });

  it('is refused for a different request, and is private to its user', async () => {
    const { call, owner, tokenFor } = await startSampleApi();
    const first = await call('/tanks', owner, { litres: 1 }, key);
    const { companyId } = (await call(`/tanks/${first.body.id}`, owner)).body;
    const colleague = await tokenFor({ companies: [{ id: companyId, role: 'admin' }] });

    expect((await call('/tanks', owner, { litres: 2 }, key)).body.code).toBe('idempotency_key_reused');
    const { status, body } = await call('/tanks', colleague, { litres: 1 }, key);
    expect(status).toBe(201);
    expect(body.id).not.toBe(first.body.id);
  });

  it('stays unused after a refusal', async () => {
    const { call, owner } = await startSampleApi();

    expect((await call('/tanks', owner, { litres: 999 }, key)).status).toBe(400);
    expect((await call('/tanks', owner, { litres: 1 }, key)).status).toBe(201);
  });

  it('commits with the creation or not at all', async () => {
    const { call, owner, service } = await startSampleApi();
    await service.database.sql`alter table idempotency_keys add check (sealed_response is null)`;

    expect((await call('/tanks', owner, { litres: 1 }, key)).status).toBe(500);

    expect(await service.database.sql`select from events`).toHaveLength(0);
  });
});

describe('health', () => {
  it('stays alive but not ready while NATS is away', async () => {
    const { rig, call } = await startSampleApi();
    expect((await call('/readyz')).status).toBe(200);

    await rig.nats.stop();

    await expect
      .poll(async () => (await call('/readyz')).body)
      .toMatchObject({ status: 503, detail: 'NATS is unreachable' });
    expect((await call('/healthz')).status).toBe(200);
  });
});

import { hash } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, it } from 'vitest';
import { startSampleApi } from '../../test/sample-api.ts';

async function startUploads() {
  const { service, owner, call } = await startSampleApi();
  const authorization = `Bearer ${owner}`;

  async function send(body: RequestInit['body'], headers: Record<string, string> = {}) {
    const init = { method: 'POST', body, headers: { authorization, ...headers }, duplex: 'half' } as const;
    const response = await fetch(`${service.url}/drawings`, init);
    return JSON.parse(await response.text());
  }

  /** The status that comes while none of the promised bytes has been sent. */
  async function announce(bytes: number, headers: Record<string, string>) {
    const sending = request(`${service.url}/drawings`, {
      method: 'POST',
      headers: { 'content-length': bytes, ...headers },
    });
    sending.flushHeaders();
    const [response] = await once(sending, 'response');
    sending.destroy();
    return response.statusCode;
  }

  return { send, announce, authorization, call, owner };
}

describe('a route with an upload', () => {
  it('gets the bytes whatever their type is said to be, while other routes take only JSON', async () => {
    const { send, call, owner } = await startUploads();
    const file = Buffer.alloc(2_000_000, Buffer.from([0xff, 0x7b, 0x00]));
    const expected = { sha256: hash('sha256', file), actor: { type: 'user' } };

    for (const type of ['application/json', 'text/csv', 'application/x-www-form-urlencoded', 'csv']) {
      expect(await send(file, { 'content-type': type })).toMatchObject(expected);
    }
    expect(await send(file)).toMatchObject(expected);
    expect(await send(undefined)).toMatchObject({ sha256: hash('sha256', '') });
    expect((await call('/tanks', owner, 'x', { 'content-type': 'application/octet-stream' })).status).toBe(
      415,
    );
  });

  it('names its limit, also to a sender that gave no length', async () => {
    const { send } = await startUploads();
    const file = new Blob([new Uint8Array(2_000_001)]);
    const refusal = { status: 413, code: 'body_too_large', detail: 'The limit is 2000000 bytes' };

    expect(await send(file)).toMatchObject(refusal);
    expect(await send(file.stream())).toMatchObject(refusal);
  });

  it('refuses a stranger, and a length past the limit, before the file comes', async () => {
    const { announce, authorization } = await startUploads();

    expect(await announce(1_000_000, {})).toBe(401);
    expect(await announce(2_000_001, { authorization })).toBe(413);
  });

  it('repeats its reply for the same key only if the file is the same', async () => {
    const { send } = await startUploads();
    const key = { 'idempotency-key': 'first-drawing' };

    const first = await send('one', key);

    expect(await send('one', key)).toEqual(first);
    expect(await send('two', key)).toMatchObject({ code: 'idempotency_key_reused' });
  });
});

import { MAX_IMPORT_BYTES, routes } from '@valvur/contracts';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { ApiClient } from './api-client.ts';
import { fetchList } from './paging.ts';

const ID = '0b0e7c1e-5d0c-4b53-9a55-0c6f1d1b2a01';
const COMPANY = {
  id: ID,
  name: 'Sample',
  timeZone: 'UTC',
  requiresSecondFactor: false,
  suspended: false,
  role: 'owner',
  siteIds: null,
  barredBy: null,
};

const page = (count: number, nextCursor: string | null = null) =>
  Response.json({ items: Array.from({ length: count }, () => COMPANY), nextCursor });
const problem = (status: number, code: string) =>
  Response.json({ type: 'about:blank', title: code, status, code }, { status });

function clientAnswering(...answers: (Response | Error)[]) {
  const requests: Request[] = [];
  const abandon = vi.fn<() => Promise<void>>();
  const api = new ApiClient({
    origin: 'http://valvur.test',
    credentials: { token: async () => 'first', renew: async () => 'renewed', abandon },
    companyId: () => ID,
    fetch: async (request) => {
      requests.push(request);
      const answer = answers.shift() ?? new Error('An unexpected request');
      if (answer instanceof Error) throw answer;
      return answer;
    },
  });
  return {
    api,
    requests,
    abandon,
    headers: (name: string) => requests.map(({ headers }) => headers.get(name)),
  };
}

describe('ApiClient', () => {
  it('keeps parameters and query values as text, and leaves absent ones out', async () => {
    const { api, requests } = clientAnswering(problem(400, 'invalid_request'), page(0));
    await expect(api.call(routes.getGateway, { params: { id: '../rules?x' } })).rejects.toMatchObject({
      code: 'invalid_request',
      status: 400,
    });
    await api.call(routes.listReadings, { query: { gatewayId: ID, kind: 'a&b=c', from: undefined } });
    expect(requests.map(({ url }) => url)).toEqual([
      'http://valvur.test/api/v1/gateways/..%2Frules%3Fx',
      `http://valvur.test/api/v1/readings?gatewayId=${ID}&kind=a%26b%3Dc`,
    ]);
  });

  it.each([408, 409, 425, 429, 500, 502, 503, 504])('tries a GET once more after %i', async (status) => {
    const { api, requests } = clientAnswering(problem(status, 'first'), problem(status, 'second'), page(0));
    await expect(api.call(routes.listCompanies, { query: {} })).rejects.toMatchObject({ code: 'second' });
    expect(requests).toHaveLength(2);
  });

  it('repeats a request with a renewed token after 401', async () => {
    const { api, headers } = clientAnswering(problem(401, 'unauthenticated'), page(1));
    expect((await api.call(routes.listCompanies, { query: {} })).items).toEqual([COMPANY]);
    expect(headers('authorization')).toEqual(['Bearer first', 'Bearer renewed']);
  });

  it('gives the session up only when the renewed token is refused too', async () => {
    const refusal = () => problem(401, 'unauthenticated');
    const { api, abandon } = clientAnswering(refusal(), page(0), refusal(), refusal());
    await api.call(routes.listCompanies, { query: {} });
    expect(abandon).not.toHaveBeenCalled();

    await expect(api.call(routes.listCompanies, { query: {} })).rejects.toMatchObject({ status: 401 });
    expect(abandon).toHaveBeenCalledOnce();
  });

  it('names the company, and takes an answer without a body', async () => {
    const { api, headers } = clientAnswering(new Response(null, { status: 204 }));
    expect(await api.call(routes.revokeApiKey, { params: { id: ID } })).toBeUndefined();
    expect(headers('x-company-id')).toEqual([ID]);
  });

  it('downloads a file byte for byte, and never a refusal as one', async () => {
    const { api } = clientAnswering(new Response('\uFEFFa,b'), problem(403, 'forbidden'));
    expect((await api.download(routes.exportAudit, { query: {} })).size).toBe(6);
    await expect(api.download(routes.exportAudit, { query: {} })).rejects.toMatchObject({
      code: 'forbidden',
    });
  });

  it('keeps one idempotency key until a creation gets a definite answer', async () => {
    const created = () => Response.json(COMPANY, { status: 201 });
    const { api, headers } = clientAnswering(
      new TypeError(),
      problem(503, 'unavailable'),
      created(),
      created(),
    );
    const create = () => api.call(routes.createCompany, { body: { name: 'Sample' } });

    await expect(create()).rejects.toMatchObject({ code: 'unreachable' });
    await expect(create()).rejects.toMatchObject({ code: 'unavailable' });
    await create();
    await create();

    const [key, ...later] = headers('idempotency-key');
    expect(key).toMatch(/^[0-9a-f]{32}$/);
    expect(later.map((other) => other === key)).toEqual([true, true, false]);
  });

  it.each([
    ["a proxy's error page", new Response('<h1>Forbidden</h1>', { status: 403 })],
    ['a body that breaks the contract', Response.json({ items: [{ id: 1 }] })],
  ])('reports %s as unexpected', async (_name, answer) => {
    await expect(clientAnswering(answer).api.call(routes.listCompanies, { query: {} })).rejects.toMatchObject(
      {
        code: 'unexpected_response',
      },
    );
  });
});

describe('a file', () => {
  it('is sent as it is, under a key that follows its content', async () => {
    const { api, requests, headers } = clientAnswering();
    for (const text of ['name\nA', 'name\nB', 'name\nA']) {
      const sent = api.call(routes.importGateways, { query: {}, file: new Blob([text]) });
      await expect(sent).rejects.toMatchObject({ code: 'unreachable' });
    }

    const [first, other, again] = headers('idempotency-key');
    expect(other).not.toBe(first);
    expect(again).toBe(first);
    expect(await requests[1]?.text()).toBe('name\nB');
  });

  it("is not sent if it is past its route's limit", async () => {
    const { api, requests } = clientAnswering();
    const file = new Blob([new Uint8Array(MAX_IMPORT_BYTES + 1)]);
    await expect(api.call(routes.importGateways, { query: {}, file })).rejects.toMatchObject({
      code: 'body_too_large',
    });
    expect(requests).toEqual([]);
  });
});

describe('a download', () => {
  function startDownload() {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const { readable, writable } = new TransformStream();
    const file = clientAnswering(new Response(readable)).api.download(routes.exportAudit, { query: {} });
    return { file, writer: writable.getWriter() };
  }

  it('may take any time while it keeps arriving', async () => {
    const { file, writer } = startDownload();
    for (let part = 0; part < 10; part++) {
      await writer.write(new Uint8Array(1));
      await vi.advanceTimersByTimeAsync(20_000);
    }
    await writer.close();
    expect((await file).size).toBe(10);
  });

  it('fails once it has stalled', async () => {
    const { file, writer } = startDownload();
    const outcome = file.catch((error) => error);
    await writer.write(new Uint8Array(1));
    await vi.advanceTimersByTimeAsync(31_000);
    expect(await outcome).toMatchObject({ code: 'unreachable' });
  });
});

describe('fetchList', () => {
  it('follows the cursor to the end', async () => {
    const { api, requests } = clientAnswering(page(2, 'a'), page(2, 'b'), page(1));
    expect((await fetchList(api, routes.listCompanies, {})).items).toHaveLength(5);
    expect(requests.map(({ url }) => new URL(url).searchParams.get('cursor'))).toEqual([null, 'a', 'b']);
  });

  it('stops at a limit and tells that there is more', async () => {
    const { api, requests } = clientAnswering(page(1000, 'a'), page(200, 'b'));
    const list = await fetchList(api, routes.listCompanies, {}, { atMost: 1200 });
    expect([list.items.length, list.nextCursor]).toEqual([1200, 'b']);
    expect(requests.map(({ url }) => new URL(url).searchParams.get('limit'))).toEqual(['1000', '200']);
  });
});

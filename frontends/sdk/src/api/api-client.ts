import {
  AuthFailure,
  COMPANY_HEADER,
  IDEMPOTENCY_HEADER,
  Problem,
  type RouteContract,
  type RouteRequest,
  type RouteResponse,
} from '@valvur/contracts';
import type { Credentials } from '../session/credentials.ts';
import { ApiError } from './api-error.ts';
import { IdempotencyKeys } from './idempotency-keys.ts';
import { payloadOf } from './payload.ts';
import { SilenceTimeout } from './silence-timeout.ts';

const RETRIED_STATUSES = new Set([408, 409, 425, 429, 500, 502, 503, 504]);
const SILENCE_TIMEOUT_MS = 30_000;
/** A weak mobile connection. No answer can come while a file is still being sent. */
const SLOWEST_BYTES_PER_MS = 16;

export interface ApiClientOptions {
  origin: string;
  credentials: Credentials;
  /** The company to act in. Without one, the services take the user's first. */
  companyId?: () => string | undefined;
  fetch: (request: Request) => Promise<Response>;
}

interface RequestParts {
  params?: Record<string, string>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
  file?: Blob;
}

interface Answer {
  status: number;
  body: Blob;
}

/**
 * Calls any route of the contracts, typed and parsed by it. The caller brings the route, so a remote
 * can use one that is newer than the shell.
 */
export class ApiClient {
  readonly #options: ApiClientOptions;
  readonly #keys = new IdempotencyKeys();

  constructor(options: ApiClientOptions) {
    this.#options = options;
  }

  async call<Route extends RouteContract>(
    route: Route,
    request: RouteRequest<Route>,
    signal?: AbortSignal,
  ): Promise<RouteResponse<Route>> {
    const { status, body } = await this.#exchange(route, request as RequestParts, signal);
    if (!route.response) return undefined as RouteResponse<Route>;
    const parsed = route.response.safeParse(await jsonOf(body));
    if (!parsed.success) throw ApiError.unexpected(status, parsed.error);
    return parsed.data as RouteResponse<Route>;
  }

  /** Fetches the file that a route answers with. A plain link could not carry the token. */
  async download<Route extends RouteContract & { download: string }>(
    route: Route,
    request: RouteRequest<Route>,
    signal?: AbortSignal,
  ): Promise<Blob> {
    return (await this.#exchange(route, request as RequestParts, signal)).body;
  }

  async #exchange(route: RouteContract, parts: RequestParts, signal?: AbortSignal): Promise<Answer> {
    const companyId = this.#options.companyId?.();
    const url = urlOf(this.#options.origin, route, parts);
    const payload = await payloadOf(route, parts);
    const fingerprint = `${companyId} ${url} ${payload?.fingerprint}`;
    const headers = new Headers({ accept: route.download ?? 'application/json' });
    if (companyId) headers.set(COMPANY_HEADER, companyId);
    if (payload) headers.set('content-type', payload.mediaType);
    if (route.status === 201) headers.set(IDEMPOTENCY_HEADER, this.#keys.keyFor(fingerprint));

    const init = { method: route.method, headers, body: payload?.content, signal };
    let answer = await this.#sendSignedIn(url, init);
    if (route.method === 'GET' && RETRIED_STATUSES.has(answer.status)) {
      answer = await this.#sendSignedIn(url, init);
    }
    if (answer.status < 500) this.#keys.settle(fingerprint);
    if (answer.status >= 400) throw await errorOf(answer);
    return answer;
  }

  async #sendSignedIn(url: string, init: RequestInit): Promise<Answer> {
    const { credentials } = this.#options;
    const answer = await this.#send(url, init, await credentials.token());
    if (answer.status !== 401) return answer;
    const renewed = await credentials.renew();
    if (!renewed) return answer;
    const second = await this.#send(url, init, renewed);
    if (second.status === 401) await credentials.abandon();
    return second;
  }

  async #send(url: string, init: RequestInit, token: string | undefined): Promise<Answer> {
    const sendingMs = init.body instanceof Uint8Array ? init.body.length / SLOWEST_BYTES_PER_MS : 0;
    const timeout = new SilenceTimeout(SILENCE_TIMEOUT_MS + sendingMs);
    const signal = init.signal ? AbortSignal.any([init.signal, timeout.signal]) : timeout.signal;
    const request = new Request(url, { ...init, signal });
    if (token) request.headers.set('authorization', `Bearer ${token}`);
    try {
      const response = await this.#options.fetch(request);
      return { status: response.status, body: await timeout.read(response) };
    } catch (error) {
      throw init.signal?.aborted ? error : ApiError.unreachable(error);
    } finally {
      timeout.stop();
    }
  }
}

function urlOf(origin: string, route: RouteContract, { params = {}, query = {} }: RequestParts): string {
  const path = route.path.replace(/\{(\w+)\}/g, (_match, name: string) =>
    encodeURIComponent(params[name] ?? ''),
  );
  const url = new URL(path, origin);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url.href;
}

/** A proxy's error page is not JSON; its status still says what happened. */
async function jsonOf(body: Blob): Promise<unknown> {
  try {
    return JSON.parse(await body.text());
  } catch {
    return undefined;
  }
}

async function errorOf({ status, body }: Answer): Promise<ApiError> {
  const json = await jsonOf(body);
  const problem = Problem.safeParse(json).data;
  if (problem) return new ApiError(problem);
  const failure = AuthFailure.safeParse(json).data;
  return failure
    ? new ApiError({ code: failure.code, status, title: failure.message })
    : ApiError.unexpected(status);
}

import { setTimeout as sleep } from 'node:timers/promises';
import {
  IDEMPOTENCY_HEADER,
  type RouteContract,
  type RouteRequest,
  type RouteResponse,
} from '@valvur/contracts';
import { codeOf, messageOf, UserError } from '@valvur/servers';
import { z } from 'zod';

const REQUEST_TIMEOUT_MS = 30_000;
const RETRY_DELAYS_MS = [250, 500, 1000, 2000, 4000, 8000];

/** What the problems of `/api/v1` and the failures of `/auth/v1` have in common. */
const Failure = z.object({
  code: z.string(),
  title: z.string().optional(),
  detail: z.string().optional(),
  message: z.string().optional(),
});

export class ApiError extends UserError {
  /** 0 if no answer came. */
  readonly status: number;
  readonly code: string | undefined;

  constructor(message: string, status: number, code?: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export interface CallOptions {
  readonly token?: string;
  /** For a route that gateways call. */
  readonly gateway?: { readonly username: string; readonly password: string };
  readonly idempotencyKey?: string;
}

/** Calls the product's public API as a customer's program would. */
export class ApiClient {
  readonly #url: string;
  readonly #signal: AbortSignal;

  constructor(url: string, signal: AbortSignal) {
    this.#url = url;
    this.#signal = signal;
  }

  /** Tries again while the stack is unavailable, so give a creation an idempotency key. */
  async call<Route extends RouteContract>(
    route: Route,
    request: RouteRequest<Route>,
    options: CallOptions = {},
  ): Promise<RouteResponse<Route>> {
    for (let attempt = 0; ; attempt++) {
      try {
        const body = await this.#send(route, request, options);
        return route.response?.parse(JSON.parse(body)) as RouteResponse<Route>;
      } catch (error) {
        const delay = RETRY_DELAYS_MS[attempt];
        if (delay === undefined || !isTemporary(error)) throw error;
        await sleep(delay, undefined, { signal: this.#signal });
      }
    }
  }

  async #send(route: RouteContract, request: RequestParts, options: CallOptions): Promise<string> {
    const url = urlOf(this.#url, route, request);
    const headers = new Headers({ 'user-agent': 'valvur command' });
    if (request.body !== undefined) headers.set('content-type', 'application/json');
    if (route.upload) headers.set('content-type', route.upload.mediaType ?? 'application/octet-stream');
    if (options.token) headers.set('authorization', `Bearer ${options.token}`);
    if (options.gateway) {
      const { username, password } = options.gateway;
      headers.set('authorization', `Basic ${btoa(`${username}:${password}`)}`);
    }
    if (options.idempotencyKey) headers.set(IDEMPOTENCY_HEADER, options.idempotencyKey);

    let response: Response;
    let body: string;
    try {
      const signal = AbortSignal.any([this.#signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]);
      response = await fetch(url, {
        method: route.method,
        headers,
        body: request.file ?? JSON.stringify(request.body),
        signal,
      });
      body = await response.text();
    } catch (error) {
      const cause = error instanceof Error ? (error.cause ?? error) : error;
      throw new ApiError(`Cannot reach ${url.origin}: ${messageOf(cause) || codeOf(cause)}`, 0);
    }
    if (response.ok) return body;

    const failure = failureIn(body);
    const reason = failure?.detail ?? failure?.title ?? failure?.message ?? response.statusText;
    throw new ApiError(
      `${route.method} ${url.pathname} answered ${response.status}: ${reason}`,
      response.status,
      failure?.code,
    );
  }
}

interface RequestParts {
  readonly params?: unknown;
  readonly query?: unknown;
  readonly body?: unknown;
  readonly file?: Blob;
}

function urlOf(base: string, route: RouteContract, { params, query }: RequestParts): URL {
  const path = entriesOf(params).reduce(
    (template, [name, value]) => template.replace(`{${name}}`, encodeURIComponent(value)),
    route.path,
  );
  const url = new URL(path, base);
  for (const [name, value] of entriesOf(query)) url.searchParams.set(name, value);
  return url;
}

function entriesOf(part: unknown): [string, string][] {
  return Object.entries(part ?? {}).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
}

function failureIn(body: string): z.infer<typeof Failure> | undefined {
  try {
    return Failure.parse(JSON.parse(body));
  } catch {
    return undefined;
  }
}

function isTemporary(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status >= 500);
}

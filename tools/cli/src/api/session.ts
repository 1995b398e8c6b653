import { type RouteContract, type RouteRequest, type RouteResponse, routes } from '@valvur/contracts';
import type { SignIn } from '@valvur/servers';
import type { ApiClient } from './client.ts';

const RENEW_BEFORE_SECONDS = 60;

/** Calls the API as one user, who is signed in when needed. */
export class Session {
  readonly #api: ApiClient;
  readonly #signIn: SignIn;
  #token: Promise<string> | undefined;
  #renewAt = Infinity;

  constructor(api: ApiClient, signIn: SignIn) {
    this.#api = api;
    this.#signIn = signIn;
  }

  async call<Route extends RouteContract>(
    route: Route,
    request: RouteRequest<Route>,
    idempotencyKey?: string,
  ): Promise<RouteResponse<Route>> {
    return this.#api.call(route, request, { token: await this.token(), idempotencyKey });
  }

  /** An access token that is good for a minute at least. */
  token(): Promise<string> {
    if (Date.now() >= this.#renewAt) this.#renew();
    return (this.#token ??= this.#issueToken());
  }

  #renew(): void {
    this.#token = undefined;
    this.#renewAt = Infinity;
  }

  /** The company that the user's calls act in. */
  async companyId(): Promise<string | undefined> {
    const { items } = await this.call(routes.listCompanies, { query: { limit: 1 } });
    return items[0]?.id;
  }

  async #issueToken(): Promise<string> {
    const session = await this.#api.call(routes.issueToken, {
      query: { grant_type: 'password' },
      body: this.#signIn,
    });
    this.#renewAt = Date.now() + (session.expires_in - RENEW_BEFORE_SECONDS) * 1000;
    return session.access_token;
  }
}

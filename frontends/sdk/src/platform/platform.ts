import { notifyManager, QueryCache, QueryClient } from '@tanstack/react-query';
import { REALTIME_PATH } from '@valvur/contracts';
import { ApiError } from '#singletons';
import { ApiClient } from '../api/api-client.ts';
import { ChosenCompany } from '../company/chosen-company.ts';
import { COMPANIES_KEY } from '../company/hooks.ts';
import { Refresher } from '../queries/refresher.ts';
import { RealtimeClient } from '../realtime/realtime-client.ts';
import { pageSession } from '../session/page-session.ts';
import type { Session } from '../session/session.ts';

/** The clients that a page has one of. The shell creates them and every remote borrows them. */
export interface Platform {
  session: Session;
  company: ChosenCompany;
  api: ApiClient;
  realtime: RealtimeClient;
  queries: QueryClient;
  refresher: Refresher;
}

/** Refusals which mean that the list of companies is out of date. */
const ACCESS_CHANGED = new Set(['company_not_found', 'no_company', 'second_factor_required', 'sso_required']);

export function createPlatform(origin: string): Platform {
  // By default an answer reaches the page on a timer, which a browser slows in a hidden tab.
  notifyManager.setScheduler(queueMicrotask);
  const session = pageSession(origin);
  const company = new ChosenCompany();
  const caller = { credentials: session, companyId: company.id.get };
  const realtimeUrl = origin.replace(/^http/, 'ws') + REALTIME_PATH;
  const queries = new QueryClient({
    queryCache: new QueryCache({
      onError: (error, { queryKey }) => {
        const hasChanged = error instanceof ApiError && ACCESS_CHANGED.has(error.code);
        if (hasChanged && !isCompanyList(queryKey)) refreshCompanies(platform);
      },
    }),
    // The API client has the retry rule. A server on the local network is reachable while "offline".
    defaultOptions: {
      queries: { retry: false, networkMode: 'always' },
      mutations: { networkMode: 'always' },
    },
  });
  const platform: Platform = {
    session,
    company,
    api: new ApiClient({ ...caller, origin, fetch: (request) => fetch(request) }),
    realtime: new RealtimeClient({ ...caller, openSocket: () => new WebSocket(realtimeUrl) }),
    queries,
    refresher: new Refresher(queries),
  };
  followSession(platform);
  followCompany(platform);
  return platform;
}

/** One user's data never shows to the next, and the live connection gets each refreshed token. */
function followSession({ session, company, queries, realtime }: Platform): void {
  let reach: string | undefined;
  function follow(): void {
    const state = session.state.get();
    const signedIn = state.status === 'signed-in' ? state : undefined;
    if (signedIn?.reach !== reach) {
      queries.clear();
      company.restoreFor(signedIn?.user.id);
    } else if (signedIn) {
      realtime.reauthenticate(signedIn.token);
    }
    reach = signedIn?.reach;
  }
  follow();
  session.state.subscribe(follow);
}

/** Nor does one company's data show in the next. */
function followCompany(platform: Platform): void {
  const { company, queries, realtime } = platform;
  company.id.subscribe(() => {
    queries.removeQueries({ predicate: ({ queryKey }) => !isCompanyList(queryKey) });
    realtime.reconnect();
  });
  // Edge hangs up when access changes, and somebody who was removed gets no event to say so.
  realtime.status.subscribe(() => {
    if (realtime.status.get() === 'disconnected') refreshCompanies(platform);
  });
}

function refreshCompanies({ refresher }: Platform): void {
  refresher.refresh({ queryKey: COMPANIES_KEY });
}

function isCompanyList(queryKey: readonly unknown[]): boolean {
  return queryKey[0] === COMPANIES_KEY[0];
}

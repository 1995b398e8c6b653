import { QueryClient } from '@tanstack/react-query';
import { REALTIME_PATH } from '@valvur/contracts';
import { ApiClient } from '../api/api-client.ts';
import { Refresher } from '../queries/refresher.ts';
import { RealtimeClient } from '../realtime/realtime-client.ts';
import { pageSession } from '../session/page-session.ts';
import type { Session } from '../session/session.ts';

/** The clients that a page has one of. The shell creates them and every remote borrows them. */
export interface Platform {
  session: Session;
  api: ApiClient;
  realtime: RealtimeClient;
  queries: QueryClient;
  refresher: Refresher;
}

export function createPlatform(origin: string): Platform {
  const session = pageSession(origin);
  const realtimeUrl = origin.replace(/^http/, 'ws') + REALTIME_PATH;
  const queries = new QueryClient({
    // The API client has the retry rule. A server on the local network is reachable while "offline".
    defaultOptions: {
      queries: { retry: false, networkMode: 'always' },
      mutations: { networkMode: 'always' },
    },
  });
  const platform: Platform = {
    session,
    api: new ApiClient({ origin, credentials: session, fetch: (request) => fetch(request) }),
    realtime: new RealtimeClient({ credentials: session, openSocket: () => new WebSocket(realtimeUrl) }),
    queries,
    refresher: new Refresher(queries),
  };
  followSession(platform);
  return platform;
}

/** One user's data never shows to the next, and the live connection gets each refreshed token. */
function followSession({ session, queries, realtime }: Platform): void {
  const first = session.state.get();
  let userId = first.status === 'signed-in' ? first.user.id : undefined;
  session.state.subscribe(() => {
    const state = session.state.get();
    const signedIn = state.status === 'signed-in' ? state : undefined;
    if (signedIn?.user.id !== userId) queries.clear();
    else if (signedIn) realtime.reauthenticate(signedIn.token);
    userId = signedIn?.user.id;
  });
}

import { REALTIME_PATH, screenRoutes } from '@valvur/contracts';
import { ApiClient } from '../api/api-client.ts';
import type { Credentials } from '../session/credentials.ts';
import type { DisplayTransport } from './display-client.ts';

/** The code is all that a wall screen sends, even in a browser that is signed in. */
const NOBODY: Credentials = {
  token: () => Promise.resolve(undefined),
  renew: () => Promise.resolve(undefined),
  abandon: () => Promise.resolve(),
};

export function displayTransport(origin: string): DisplayTransport {
  const api = new ApiClient({
    origin,
    credentials: NOBODY,
    fetch: (request) => fetch(request, { cache: 'no-store' }),
  });
  return {
    openSocket: () => new WebSocket(origin.replace(/^http/, 'ws') + REALTIME_PATH),
    fetchDisplay: (code, signal) => api.call(screenRoutes.getDisplay, { params: { code } }, signal),
  };
}

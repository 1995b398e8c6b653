import { BUILD_PATH, type ClientMessage } from '@valvur/contracts';
import { displayTransport } from '@valvur/sdk';

const TIMEOUT_MS = 10_000;
/** The `Date` header drops the milliseconds, so on average it is this much behind. */
const HEADER_LAG_MS = 500;

export interface HttpAnswer {
  roundTripMs: number;
  /** How far the device's clock is ahead of the server's. Undefined if a proxy has dropped the header. */
  clockAheadMs: number | undefined;
}

export async function probeHttp(): Promise<HttpAnswer> {
  const sentAt = Date.now();
  const response = await fetch(BUILD_PATH, { cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${BUILD_PATH} answered ${response.status}.`);
  const roundTripMs = Date.now() - sentAt;
  const serverTime = Date.parse(response.headers.get('date') ?? '') + HEADER_LAG_MS;
  const clockAheadMs = Number.isNaN(serverTime) ? undefined : sentAt + roundTripMs / 2 - serverTime;
  return { roundTripMs, clockAheadMs };
}

/** The time to open a websocket and hear from the server on it. It sends no code, so it counts as no guess. */
export async function probeWebSocket(): Promise<number> {
  const startedAt = Date.now();
  const socket = displayTransport(location.origin).openSocket();
  const answer = Promise.withResolvers<void>();
  const timer = setTimeout(() => answer.reject(new Error('The websocket stayed silent.')), TIMEOUT_MS);
  socket.onopen = () => socket.send(JSON.stringify({ type: 'ping' } satisfies ClientMessage));
  socket.onmessage = () => answer.resolve();
  socket.onclose = ({ code }) => answer.reject(new Error(`The websocket closed with ${code}.`));
  try {
    await answer.promise;
    return Date.now() - startedAt;
  } finally {
    clearTimeout(timer);
    socket.close();
  }
}

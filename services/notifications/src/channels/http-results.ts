import { AddressNotAllowed, isConnectionFault } from '@valvur/kit';
import type { SendResult } from './channel.ts';

/** For a request that got no answer. */
export function resultOfFault(error: unknown): SendResult {
  const fault = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  if (fault instanceof AddressNotAllowed)
    return { outcome: 'failed', reason: 'address_not_allowed', cause: 'Not a public address' };
  if (!(fault instanceof Error)) throw error;
  const cause = 'code' in fault && typeof fault.code === 'string' ? fault.code : fault.name;
  return { outcome: isConnectionFault(fault) ? 'try-again' : 'reply-lost', cause };
}

export function isPassing({ status }: Response): boolean {
  return status >= 500 || [408, 425, 429].includes(status);
}

export function tryAgainAfter(response: Response, now: Date, cause = `HTTP ${response.status}`): SendResult {
  const asked = response.headers.get('retry-after') ?? '';
  const retryAfterMs = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - now.getTime();
  return { outcome: 'try-again', cause, retryAfterMs: retryAfterMs > 0 ? retryAfterMs : undefined };
}

/** The status says all that we need, and an endless body must not hold the connection. */
export async function discardBody(response: Response): Promise<Response> {
  await response.body?.cancel().catch(() => undefined);
  return response;
}

import type { ConnectionProblem, Gateway } from '@valvur/contracts';
import { RECURRING_PROBLEMS } from '../gateway-setup/progress.ts';

/** A gateway that is cut off comes back within a minute or two, if the cause is still there. */
const RECURRENCE_MS = 10 * 60_000;

export type Transmission = 'stopped' | 'refused' | 'throttled' | 'flowing' | 'silent' | 'notStarted';

type Health = Pick<
  Gateway,
  'status' | 'presence' | 'online' | 'lastSeenAt' | 'throttled' | 'refusedUntil' | 'lastProblem'
>;

/** Whether its data is getting through. */
export function transmissionOf(gateway: Health, now: number): Transmission {
  if (gateway.status !== 'active') return 'stopped';
  if (isRefused(gateway, now)) return 'refused';
  if (gateway.lastSeenAt === null) return 'notStarted';
  if (gateway.presence === 'not_reporting') return 'silent';
  if (gateway.presence !== 'online') return 'stopped';
  return gateway.throttled ? 'throttled' : 'flowing';
}

export function isRefused({ refusedUntil }: Health, now: number): boolean {
  return refusedUntil !== null && Date.parse(refusedUntil) > now;
}

/** Its last problem, unless that is over. */
export function standingProblemOf(gateway: Health, now: number): ConnectionProblem | undefined {
  const { status, online, lastSeenAt, lastProblem } = gateway;
  if (status !== 'active') return undefined;
  if (isRefused(gateway, now)) return 'flooding';
  if (!lastProblem || lastProblem.reason === 'not_active') return undefined;

  const at = Date.parse(lastProblem.at);
  const isRecurring = RECURRING_PROBLEMS.includes(lastProblem.reason) && now - at < RECURRENCE_MS;
  const isHeardSince = lastSeenAt !== null && Date.parse(lastSeenAt) > at;
  return isRecurring || (!online && !isHeardSince) ? lastProblem.reason : undefined;
}

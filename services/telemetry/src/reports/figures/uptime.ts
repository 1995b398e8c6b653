import { lengthOf, overlapOf, type Span } from './span.ts';

export interface StandingChange {
  at: number;
  change: 'up' | 'down' | 'activated' | 'deactivated';
}

export interface Uptime {
  upMs: number;
  downMs: number;
  outages: number;
  longestOutageMs: number;
}

/** A gateway counts from when it was first heard, and not while it is out of service. `changes` are in order. */
export function uptimeOf(changes: readonly StandingChange[], period: Span): Uptime {
  const uptime = { upMs: 0, downMs: 0, outages: 0, longestOutageMs: 0 };
  let [isUp, isActive, wasHeard, outageMs] = [false, true, false, 0];

  for (const [index, { at, change }] of changes.entries()) {
    if (change === 'up' || change === 'down') isUp = change === 'up';
    else isActive = change === 'activated';
    wasHeard ||= isUp;
    const isDown = wasHeard && isActive && !isUp;
    if (!isDown) outageMs = 0;

    const overlap = overlapOf(period, { from: at, to: changes[index + 1]?.at ?? Infinity });
    if (!overlap) continue;
    if (isUp && isActive) uptime.upMs += lengthOf(overlap);
    if (!isDown) continue;
    if (outageMs === 0) uptime.outages++;
    outageMs += lengthOf(overlap);
    uptime.downMs += lengthOf(overlap);
    uptime.longestOutageMs = Math.max(uptime.longestOutageMs, outageMs);
  }
  return uptime;
}

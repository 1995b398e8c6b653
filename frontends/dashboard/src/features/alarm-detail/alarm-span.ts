import type { Alarm } from '@valvur/contracts';
import type { TimeSpan } from '@valvur/ui';

const MINUTE_MS = 60_000;
const LEAST_MARGIN_MS = 15 * MINUTE_MS;

/** The alarm with half its length on either side. An open one's span moves on by whole minutes. */
export function spanAround(
  { beganAt, resolvedAt }: Pick<Alarm, 'beganAt' | 'resolvedAt'>,
  now: number,
): TimeSpan {
  const nextMinute = Math.ceil(now / MINUTE_MS) * MINUTE_MS;
  const began = Date.parse(beganAt);
  const ended = resolvedAt ? Date.parse(resolvedAt) : nextMinute;
  const margin = Math.max(LEAST_MARGIN_MS, Math.round((ended - began) / 2));
  return { from: began - margin, to: Math.min(ended + margin, Math.max(nextMinute, began)) };
}

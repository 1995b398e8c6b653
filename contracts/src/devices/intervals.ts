import { z } from 'zod';

export const MIN_INTERVAL_SECONDS = 10;
export const MAX_INTERVAL_SECONDS = 7 * 24 * 60 * 60;

export const ExpectedInterval = z
  .int()
  .min(MIN_INTERVAL_SECONDS)
  .max(MAX_INTERVAL_SECONDS)
  .describe('The longest that it normally goes without reporting, in seconds');

/** After this long without a report a gateway is offline, a sensor is stale, and a chart has a gap. */
export function silenceLimitSeconds(expectedIntervalSeconds: number): number {
  // Two lost reports in a row are no fault yet, and last-seen times are gathered for up to 40 seconds.
  return Math.max(3 * expectedIntervalSeconds, 90);
}

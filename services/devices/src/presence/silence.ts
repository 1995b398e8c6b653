import { silenceLimitSeconds } from '@valvur/contracts';
import type { Database, SqlFragment } from '@valvur/kit';

/** `silenceLimitSeconds` as an SQL interval. That function is a multiple of the interval, with a floor. */
export function silenceLimitOf({ sql }: Database, intervalSeconds: SqlFragment): SqlFragment {
  const floor = silenceLimitSeconds(0);
  const multiple = silenceLimitSeconds(floor) / floor;
  return sql`make_interval(secs => greatest(${multiple}::int * ${intervalSeconds}, ${floor}::int))`;
}

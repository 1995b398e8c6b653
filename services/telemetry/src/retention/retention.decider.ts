import { DEFAULT_RETENTION_DAYS, RetentionChanged } from '@valvur/contracts';
import type { Decider } from '@valvur/kit';

/** One for each company, under the company's id. Its state is the number of days. */
export const retentionDecider: Decider<number, { days: number }, typeof RetentionChanged> = {
  events: [RetentionChanged],
  initialState: DEFAULT_RETENTION_DAYS,
  evolve: (_, event) => event.data.days,
  decide: ({ days }, present) => (days === present ? [] : [{ type: RetentionChanged.type, data: { days } }]),
};

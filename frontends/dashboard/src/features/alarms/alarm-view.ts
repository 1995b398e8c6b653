import { AlarmQuery, AlarmState } from '@valvur/contracts';
import { dateRangeOf, instantsOf } from '@valvur/ui';
import { z } from 'zod';

const { search, siteId, gatewayId, ruleId, severity, sort } = AlarmQuery.shape;

/** `open` is firing or acknowledged. */
export const StateChoice = z.enum(['open', ...AlarmState.options]);

/** What the address holds. The days are checked as a pair, by `dateRangeOf`. */
export const AlarmView = z.object({
  search,
  siteId,
  gatewayId,
  ruleId,
  severity,
  sort,
  state: StateChoice.optional(),
  start: z.string().optional(),
  end: z.string().optional(),
});
export type AlarmView = z.infer<typeof AlarmView>;

export function alarmFilterOf(view: AlarmView, timeZone: string): Omit<AlarmQuery, 'limit' | 'cursor'> {
  const { state, start, end, ...filters } = view;
  const days = dateRangeOf(start, end);
  return {
    ...filters,
    ...(state === 'open' ? { open: true } : { state }),
    ...(days && instantsOf(days, timeZone)),
  };
}

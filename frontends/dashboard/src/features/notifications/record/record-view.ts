import { DeliveryQuery } from '@valvur/contracts';
import { z } from 'zod';

const { search, siteId, alarmId, channel, state, topic } = DeliveryQuery.shape;

/** What the address holds. The days are checked as a pair, by `dateRangeOf`. */
export const RecordView = z.object({
  search,
  siteId,
  alarmId,
  channel,
  state,
  topic,
  start: z.string().optional(),
  end: z.string().optional(),
});
export type RecordView = z.infer<typeof RecordView>;

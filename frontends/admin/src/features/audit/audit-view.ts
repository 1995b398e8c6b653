import { StaffActionQuery } from '@valvur/contracts';
import { dateRangeOf, instantsOf } from '@valvur/ui';
import { z } from 'zod';

/** Each kind of thing, and how the types of its events begin. */
const TYPE_PREFIXES = {
  company: 'identity.company.',
  user: 'identity.user.',
  priceList: 'billing.price-list.',
  settings: 'billing.settings.',
  quoteRequest: 'billing.quote-request.',
  offer: 'billing.offer.',
  subscription: 'billing.subscription.',
  invoice: 'billing.invoice.',
  payment: 'billing.payment.',
  content: 'content.',
};

export const AUDIT_KINDS = Object.keys(TYPE_PREFIXES) as (keyof typeof TYPE_PREFIXES)[];

/** What the address holds. The days are checked as a pair, by `dateRangeOf`. */
export const AuditView = z.object({
  search: StaffActionQuery.shape.search,
  kind: z.enum(AUDIT_KINDS).optional(),
  start: z.string().optional(),
  end: z.string().optional(),
});
export type AuditView = z.infer<typeof AuditView>;

export function auditFilterOf(
  { search, kind, start, end }: AuditView,
  timeZone: string,
): Pick<StaffActionQuery, 'search' | 'type' | 'from' | 'to'> {
  const days = dateRangeOf(start, end);
  return { search, type: kind && TYPE_PREFIXES[kind], ...(days && instantsOf(days, timeZone)) };
}

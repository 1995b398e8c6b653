import { Id, KindName } from '@valvur/contracts';
import type { TableView } from '@valvur/ui';
import { z } from 'zod';

/** What the address holds. The days are checked as a pair, by `dateRangeOf`. */
export const TelemetryFilters = z.object({
  gatewayId: Id.optional(),
  sensorId: Id.optional(),
  kind: KindName.optional(),
  start: z.string().optional(),
  end: z.string().optional(),
  sort: z.enum(['at', '-at']).default('-at'),
});
export type TelemetryFilters = z.infer<typeof TelemetryFilters>;

export type TelemetryView = TableView<TelemetryFilters>;

/** What narrows one gateway's readings. The gateway itself is the page's subject, and clearing leaves it. */
export const NO_NARROWING = { sensorId: undefined, kind: undefined, start: undefined, end: undefined };

import { TelemetryFilter } from '@valvur/contracts';
import { dateRangeOf, instantsOf, type TableView } from '@valvur/ui';
import { z } from 'zod';

const Day = z.string().refine((day) => dateRangeOf(day, day) !== undefined);

/** What the address holds: the API's filters, with days in place of its instants. */
export const TelemetryFilters = TelemetryFilter.omit({ from: true, to: true }).extend({
  start: Day.optional(),
  end: Day.optional(),
});
export type TelemetryFilters = z.infer<typeof TelemetryFilters>;

export type TelemetryView = TableView<TelemetryFilters>;

export function areDaysInOrder({ start, end }: TelemetryFilters): boolean {
  return !start || !end || start <= end;
}

/** Either day may stand alone. An end before the start is left out, and its field says so. */
export function telemetryFilterOf(values: TelemetryFilters, timeZone: string): TelemetryFilter {
  const { start, end, ...filter } = values;
  return {
    ...filter,
    from: start && instantsOf({ start, end: start }, timeZone).from,
    to: end && areDaysInOrder(values) ? instantsOf({ start: end, end }, timeZone).to : undefined,
  };
}

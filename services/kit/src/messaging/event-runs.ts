import type { PublishedEvent } from '@valvur/contracts';

/** Short, since a run's transaction holds its locks until the last event is handled. */
export const MAX_RUN = 50;

/**
 * Cuts events into runs that may share a transaction: consecutive, and of one company. Handlers lock by
 * company, so a run that mixed two could deadlock with work that takes them in another order.
 */
export function runsOf<Event extends Pick<PublishedEvent, 'sequence' | 'companyId'>>(
  events: Event[],
): Event[][] {
  const runs: Event[][] = [];
  for (const event of events) {
    const run = runs.at(-1) ?? [];
    const last = run.at(-1);
    const follows = last?.sequence === event.sequence - 1 && last.companyId === event.companyId;
    if (follows && run.length < MAX_RUN) run.push(event);
    else runs.push([event]);
  }
  return runs;
}

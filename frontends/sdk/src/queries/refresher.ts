import type { Query, QueryClient, QueryFilters } from '@tanstack/react-query';

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: {
      /** Event types, or their beginnings (`alerts.alarm.`), after which the answer may differ. */
      changedBy?: readonly string[];
    };
  }
}

/** Thousands of gateways may connect at once, and each is an event. */
export const REST_AFTER_EVENT_MS = 1500;

/**
 * Refetches queries on a cue. A fetch under way may have read before the change, so it cannot count; but
 * cancelling it would starve the page while cues keep coming. It finishes, and one more follows.
 */
export class Refresher {
  readonly #client: QueryClient;
  readonly #owed = new WeakSet<object>();
  readonly #resting = new WeakMap<Query, { hasChanged: boolean }>();

  constructor(client: QueryClient) {
    this.#client = client;
    client.getQueryCache().subscribe(({ query }) => {
      if (query.state.fetchStatus !== 'idle' || !this.#owed.delete(query)) return;
      queueMicrotask(() => this.#refetch(query as Query));
    });
  }

  refresh(filters: QueryFilters = {}): void {
    for (const query of this.#client.getQueryCache().findAll(filters)) this.#refetch(query);
  }

  /** The first event refetches at once. Those that follow it closely share one refetch, after a rest. */
  refreshAfter(eventTypes: readonly string[]): void {
    const happened = (prefix: string): boolean => eventTypes.some((type) => type.startsWith(prefix));
    for (const query of this.#client.getQueryCache().getAll()) {
      if (query.meta?.changedBy?.some(happened)) this.#refetchThenRest(query);
    }
  }

  #refetchThenRest(query: Query): void {
    const current = this.#resting.get(query);
    if (current) {
      current.hasChanged = true;
      return;
    }
    const rest = { hasChanged: false };
    this.#resting.set(query, rest);
    this.#refetch(query);
    setTimeout(() => {
      this.#resting.delete(query);
      if (rest.hasChanged) this.#refetchThenRest(query);
    }, REST_AFTER_EVENT_MS);
  }

  #refetch(query: Query): void {
    if (query.state.fetchStatus === 'idle') {
      void this.#client.invalidateQueries({ queryKey: query.queryKey, exact: true });
    } else {
      this.#owed.add(query);
    }
  }
}

import type { Query, QueryClient, QueryFilters } from '@tanstack/react-query';

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: {
      /** Event types, or their beginnings (`alerts.alarm.`), after which the answer may differ. */
      changedBy?: readonly string[];
    };
  }
}

/**
 * Refetches queries on a cue. A fetch under way may have read before the change, so it cannot count; but
 * cancelling it would starve the page while cues keep coming. It finishes, and one more follows.
 */
export class Refresher {
  readonly #client: QueryClient;
  readonly #owed = new WeakSet<object>();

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

  refreshAfter(eventTypes: readonly string[]): void {
    const happened = (prefix: string): boolean => eventTypes.some((type) => type.startsWith(prefix));
    this.refresh({ predicate: (query) => query.meta?.changedBy?.some(happened) ?? false });
  }

  #refetch(query: Query): void {
    if (query.state.fetchStatus === 'idle') {
      void this.#client.invalidateQueries({ queryKey: query.queryKey, exact: true });
    } else {
      this.#owed.add(query);
    }
  }
}

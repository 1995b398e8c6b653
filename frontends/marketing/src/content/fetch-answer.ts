import type { Page } from '@valvur/contracts';
import type { Answer, Query } from './queries.ts';

interface FetchOptions {
  /** Empty in the browser. */
  origin: string;
  timeoutMs: number;
  /** Throws if a response's body is not what its route promises. */
  check?: (body: unknown) => unknown;
}

/** A slug that the API refuses, such as one that is too long, names nothing either. */
const NOTHING_THERE = [400, 404, 414];

/** Never rejects. */
export async function fetchAnswer(query: Query, { origin, timeoutMs, check }: FetchOptions): Promise<Answer> {
  const signal = AbortSignal.timeout(timeoutMs);
  const items: unknown[] = [];
  try {
    for (let url = query.url; ;) {
      const response = await fetch(origin + url, { signal });
      const canBeMissing = !query.isList && !query.isLasting;
      if (canBeMissing && NOTHING_THERE.includes(response.status)) return { state: 'missing' };
      if (!response.ok) throw new Error(`Status ${response.status}`);
      const body: unknown = await response.json();
      check?.(body);
      if (!query.isList) return { state: 'found', value: body };

      const page = body as Page<unknown>;
      items.push(...page.items);
      if (page.nextCursor === null) return { state: 'found', value: items };
      url = `${query.url}&cursor=${encodeURIComponent(page.nextCursor)}`;
    }
  } catch (error) {
    console.error(`Could not fetch ${query.url}: ${String(error)}`);
    return { state: 'failed' };
  }
}

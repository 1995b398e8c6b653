import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Refresher, REST_AFTER_EVENT_MS } from './refresher.ts';

const FETCH_MS = 100;

/** A watched query whose answer is the server's version at the moment that the fetch began. */
function watchedQuery() {
  const client = new QueryClient();
  const server = { version: 1, fetches: 0 };
  const refresher = new Refresher(client);
  const observer = new QueryObserver(client, {
    queryKey: ['alarms'],
    meta: { changedBy: ['alerts.alarm.'] },
    queryFn: () => {
      server.fetches++;
      return new Promise((resolve) => setTimeout(resolve, FETCH_MS, server.version));
    },
  });
  observer.subscribe(() => {});
  const change = (eventType = 'alerts.alarm.fired') => {
    server.version++;
    refresher.refreshAfter([eventType]);
  };
  return { server, refresher, change, shown: () => observer.getCurrentResult().data };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('Refresher', () => {
  it('refetches after an event that changes the query, and after no other', async () => {
    const { change, shown } = watchedQuery();
    await vi.advanceTimersByTimeAsync(FETCH_MS);
    change('alerts.rule.created');
    await vi.advanceTimersByTimeAsync(FETCH_MS);
    expect(shown()).toBe(1);
    change();
    await vi.advanceTimersByTimeAsync(FETCH_MS);
    expect(shown()).toBe(3);
  });

  it('does not lose a change that comes during the first fetch', async () => {
    const { change, shown } = watchedQuery();
    await vi.advanceTimersByTimeAsync(FETCH_MS / 2);
    change();
    await vi.advanceTimersByTimeAsync(FETCH_MS * 2);
    expect(shown()).toBe(2);
  });

  it('keeps showing answers, one fetch at a time, while refreshes come faster than fetches end', async () => {
    const { server, refresher, shown } = watchedQuery();
    for (let step = 0; step < 100; step++) {
      server.version++;
      refresher.refresh();
      await vi.advanceTimersByTimeAsync(FETCH_MS / 10);
    }
    expect(shown()).toBeGreaterThan(80);
    await vi.advanceTimersByTimeAsync(FETCH_MS * 2);
    expect([shown(), server.fetches]).toEqual([101, 11]);
  });

  it('refetches once per rest during a storm of events, and ends on the last change', async () => {
    const { server, change, shown } = watchedQuery();
    await vi.advanceTimersByTimeAsync(FETCH_MS);
    for (let step = 0; step < 1000; step++) {
      change();
      await vi.advanceTimersByTimeAsync(REST_AFTER_EVENT_MS / 100);
    }
    await vi.advanceTimersByTimeAsync(REST_AFTER_EVENT_MS * 3);
    // The first load, the first event, and one after each of ten rests.
    expect([shown(), server.fetches]).toEqual([1001, 12]);
  });
});

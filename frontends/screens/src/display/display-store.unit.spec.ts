import type { Display } from '@valvur/contracts';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { DisplayStore } from './display-store.ts';

const NOW = Date.parse('2026-03-01T12:00:00Z');
const instant = (offsetMs: number) => new Date(NOW + offsetMs).toISOString();

function displayOf(ids: string[]): Display {
  const sensor = { name: '', category: null, kinds: ['Temperature'], staleAfterSeconds: 900, alarms: [] };
  return {
    name: 'Pharmacy',
    location: '',
    language: 'en',
    timeZone: 'UTC',
    sound: false,
    alarmsKnown: true,
    sensors: ids.map((id) => ({ ...sensor, id, gatewayOnline: true })),
    now: instant(0),
    series: ids.map((sensorId) => ({ sensorId, kind: 'Temperature', value: 5, at: instant(0), trend: [5] })),
  };
}

function reading(sensorId: string, value: number, offsetMs: number, kind = 'Temperature') {
  return { gatewayId: 'gateway', sensorId, kind, value, at: instant(offsetMs) };
}

function liveStore(ids = ['a']) {
  const store = new DisplayStore();
  store.onState(displayOf(ids));
  store.onFetched(displayOf(ids));
  store.onLink('live');
  return store;
}

const seriesIn = (store: DisplayStore, id = 'a') => store.data.get().series.get(id)?.get('Temperature');

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

it('keeps the newer of a live and a fetched value, in whichever order they come', () => {
  const store = new DisplayStore();
  store.onState(displayOf(['a', 'b']));
  store.onReadings([reading('a', 6, 1000), reading('b', 4, -1000)]);
  store.onFetched(displayOf(['a', 'b']));
  store.onReadings([reading('a', 7, 500)]);
  vi.runAllTimers();
  expect([seriesIn(store), seriesIn(store, 'b')]).toMatchObject([{ value: 6, trend: [5] }, { value: 5 }]);
});

it('holds no more after 100,000 updates than before, and renders four times a second', () => {
  const store = liveStore(['a', 'b']);
  const render = vi.fn<() => void>();
  store.data.subscribe(render);
  for (let ms = 1; ms <= 100_000; ms++) {
    store.onReadings([reading('a', ms, ms), reading(`other ${ms}`, 1, ms), reading('b', 1, ms, `Kind${ms}`)]);
    if (ms % 50 === 0) vi.advanceTimersByTime(50);
  }
  expect([...store.data.get().series.values()].map(({ size }) => size)).toEqual([1, 1]);
  expect(seriesIn(store)).toEqual({ value: 100_000, at: NOW + 100_000, trend: [5], trendAt: NOW });
  expect(render).toHaveBeenCalledTimes(400);
});

it('forgets a sensor that is taken off, and everything once the code is gone', () => {
  const store = liveStore(['a', 'b']);
  store.onState(displayOf(['b', 'c']));
  expect([...store.data.get().series.keys()]).toEqual(['b']);
  store.onLink('gone');
  expect(store.data.get()).toEqual({ link: 'gone', series: new Map() });
});

it("counts from the server's time, even when the device's clock is set back", () => {
  const store = liveStore();
  vi.advanceTimersByTime(5000);
  vi.setSystemTime(-3_600_000);
  store.onLink('lost');
  vi.advanceTimersByTime(2000);
  store.onLink('lost');
  expect([store.data.get().lostAt, store.clock.now()]).toEqual([NOW + 5000, NOW + 7000]);
});

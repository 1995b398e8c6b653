import { CLOSE_CODES } from '@valvur/contracts';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { Socket } from './connection.ts';
import { RealtimeClient } from './realtime-client.ts';

const ID = '0b0e7c1e-5d0c-4b53-9a55-0c6f1d1b2a01';
const READING = { gatewayId: ID, sensorId: ID, kind: 'Temperature', value: 4.5, at: '2026-01-01T00:00:00Z' };

/** The browser's end of a socket, with the server's moves as methods. */
class FakeSocket {
  sent: unknown[] = [];
  closed = false;
  onopen: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.closed = true;
  }
  accept() {
    this.onopen?.();
    this.say({ type: 'ready' });
  }
  say(message: unknown) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  drop(code = 1006) {
    this.onclose?.({ code });
  }
}

async function subscribed(companyId?: () => string) {
  const abandon = vi.fn<() => Promise<void>>();
  const sockets: FakeSocket[] = [];
  const client = new RealtimeClient({
    credentials: { token: async () => 'first', renew: async () => 'renewed', abandon },
    companyId,
    openSocket: () => sockets[sockets.push(new FakeSocket()) - 1] as unknown as Socket,
  });
  const listener = { onSubscribed: vi.fn<() => void>(), onReadings: vi.fn<() => void>() };
  const unsubscribe = client.subscribe({ name: 'readings' }, listener);
  await vi.advanceTimersByTimeAsync(0);
  return { client, sockets, socket: () => sockets.at(-1)!, listener, unsubscribe, abandon };
}

async function msUntil(condition: () => boolean) {
  const start = Date.now();
  while (!condition() && Date.now() - start < 60_000) await vi.advanceTimersByTimeAsync(100);
  return Date.now() - start;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('RealtimeClient', () => {
  it('signs in, then subscribes, and gives each message to its own listener', async () => {
    const { client, socket, listener } = await subscribed();
    const changes = { onSubscribed: vi.fn<() => void>(), onChanges: vi.fn<() => void>() };
    client.subscribe({ name: 'changes' }, changes);
    socket().accept();
    socket().say({ type: 'readings', id: '1', items: [READING] });
    socket().say({ type: 'changes', id: '2', eventTypes: ['alerts.alarm.fired'] });

    expect(socket().sent).toEqual([
      { type: 'auth', token: 'first' },
      { type: 'subscribe', id: '1', topic: { name: 'readings' } },
      { type: 'subscribe', id: '2', topic: { name: 'changes' } },
    ]);
    expect(listener.onReadings.mock.calls).toEqual([[[READING]]]);
    expect(changes.onChanges.mock.calls).toEqual([[['alerts.alarm.fired']]]);
    expect(client.status.get()).toBe('live');
  });

  it('waits 1, 2, 5, 10 and then 10 seconds between attempts, and starts over after a success', async () => {
    const { client, sockets, socket } = await subscribed();
    const nextDelay = () => {
      const count = sockets.length;
      socket().drop();
      return msUntil(() => sockets.length > count);
    };

    const delays = [];
    for (let attempt = 0; attempt < 5; attempt++) delays.push(await nextDelay());
    expect(delays).toEqual([1000, 2000, 5000, 10_000, 10_000]);
    expect(client.status.get()).toBe('disconnected');

    socket().accept();
    expect(await nextDelay()).toBe(1000);
  });

  it('subscribes again after a reconnect and cues a refetch once the server confirms', async () => {
    const { socket, listener } = await subscribed();
    socket().accept();
    socket().drop(CLOSE_CODES.interrupted);
    await vi.advanceTimersByTimeAsync(1000);
    socket().accept();

    expect(socket().sent).toContainEqual({ type: 'subscribe', id: '1', topic: { name: 'readings' } });
    expect(listener.onSubscribed).not.toHaveBeenCalled();
    socket().say({ type: 'subscribed', id: '1' });
    expect(listener.onSubscribed).toHaveBeenCalledOnce();
  });

  it('gives up on a server that is not ready within 10 seconds', async () => {
    const { client, sockets } = await subscribed();
    expect(await msUntil(() => client.status.get() === 'disconnected')).toBe(10_000);
    expect(sockets[0]!.closed).toBe(true);
  });

  it('pings every 25 seconds and drops the connection 10 seconds after an unanswered ping', async () => {
    const { client, socket } = await subscribed();
    socket().accept();
    socket().sent = [];
    expect(await msUntil(() => socket().sent.length === 1)).toBe(25_000);
    socket().say({ type: 'pong' });
    expect(await msUntil(() => socket().sent.length === 2)).toBe(25_000);
    expect(socket().sent).toEqual([{ type: 'ping' }, { type: 'ping' }]);
    expect(await msUntil(() => client.status.get() === 'disconnected')).toBe(10_000);
  });

  it('sends a refreshed token once, without subscribing again', async () => {
    const { client, socket } = await subscribed();
    socket().accept();
    socket().sent = [];
    client.reauthenticate('second');
    client.reauthenticate('second');
    socket().say({ type: 'ready' });
    expect(socket().sent).toEqual([{ type: 'auth', token: 'second' }]);
  });

  it('renews a token that the server refused', async () => {
    const { socket } = await subscribed();
    socket().drop(CLOSE_CODES.unauthenticated);
    await vi.advanceTimersByTimeAsync(1000);
    socket().accept();
    expect(socket().sent[0]).toEqual({ type: 'auth', token: 'renewed' });
  });

  it('gives the session up only when the renewed token is refused at once', async () => {
    const { socket, abandon } = await subscribed();
    socket().drop(CLOSE_CODES.unauthenticated);
    await vi.advanceTimersByTimeAsync(1000);
    socket().accept();
    socket().drop(CLOSE_CODES.unauthenticated);
    await vi.advanceTimersByTimeAsync(1000);
    expect(abandon).not.toHaveBeenCalled();

    socket().drop(CLOSE_CODES.unauthenticated);
    expect(abandon).toHaveBeenCalledOnce();
  });

  it('starts over in the company that is chosen now', async () => {
    let companyId = 'first';
    const { client, sockets, socket } = await subscribed(() => companyId);
    companyId = 'second';
    client.reconnect();
    await vi.advanceTimersByTimeAsync(0);
    socket().accept();

    expect(sockets[0]?.closed).toBe(true);
    expect(socket().sent).toMatchObject([{ type: 'auth', companyId: 'second' }, { type: 'subscribe' }]);
  });

  it('carries on after a message that it does not know', async () => {
    vi.spyOn(console, 'warn').mockReturnValue();
    const { socket, listener } = await subscribed();
    socket().accept();
    socket().say({ type: 'from-the-future' });
    socket().say({ type: 'readings', id: '1', items: [READING] });
    expect(listener.onReadings).toHaveBeenCalledOnce();
  });

  it.each(['connected', 'waiting to reconnect'])(
    'leaves nothing running when it ends while %s',
    async (phase) => {
      const { client, socket, unsubscribe } = await subscribed();
      socket().accept();
      if (phase !== 'connected') socket().drop();
      unsubscribe();
      expect([socket().closed, vi.getTimerCount(), client.status.get()]).toEqual([true, 0, 'idle']);
    },
  );

  it('opens one socket when a subscription is replaced before the token has come', async () => {
    const { client, sockets, listener, unsubscribe } = await subscribed();
    unsubscribe();
    client.subscribe({ name: 'changes' }, listener)();
    client.subscribe({ name: 'changes' }, listener);
    await vi.advanceTimersByTimeAsync(0);
    expect(sockets.filter(({ closed }) => !closed)).toHaveLength(1);
  });
});

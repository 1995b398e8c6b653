import { CLOSE_CODES, type Reading, type ServerMessage, type Topic } from '@valvur/contracts';
import { Store } from '../platform/store.ts';
import type { Credentials } from '../session/credentials.ts';
import { Connection, type Greeting, type Socket } from './connection.ts';
import { reconnectDelayMs } from './reconnect-delay.ts';

/** `disconnected` lasts from a failure until the next success, through all the attempts between. */
export type RealtimeStatus = 'idle' | 'connecting' | 'live' | 'disconnected';

export interface TopicListener {
  /** Nothing is missed from now on, but something may have been until now: refetch. */
  onSubscribed(): void;
  onReadings?(readings: Reading[]): void;
  onChanges?(eventTypes: string[]): void;
}

export interface RealtimeOptions {
  credentials: Credentials;
  companyId?: () => string | undefined;
  openSocket: () => Socket;
}

/** Keeps subscriptions alive across connections. It is connected while there is at least one. */
export class RealtimeClient {
  readonly status = new Store<RealtimeStatus>('idle');
  readonly #options: RealtimeOptions;
  readonly #subscriptions = new Map<string, { topic: Topic; listener: TopicListener }>();
  #lastId = 0;
  #failures = 0;
  /** Lets an attempt that was waiting for its token see that it has been called off. */
  #attempt = 0;
  #connection: Connection | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(options: RealtimeOptions) {
    this.#options = options;
  }

  /** Returns the function that ends the subscription. */
  subscribe(topic: Topic, listener: TopicListener): () => void {
    const id = String(++this.#lastId);
    this.#subscriptions.set(id, { topic, listener });
    this.#connection?.sendIfReady({ type: 'subscribe', id, topic });
    if (this.status.get() === 'idle') {
      this.status.set('connecting');
      void this.#connect({ renewToken: false });
    }
    return () => {
      this.#subscriptions.delete(id);
      if (this.#subscriptions.size === 0) this.#stop();
      else this.#connection?.sendIfReady({ type: 'unsubscribe', id });
    };
  }

  reauthenticate(token: string): void {
    this.#connection?.reauthenticate(token);
  }

  /** Starts over at once, since a connection belongs to the company that it began in. */
  reconnect(): void {
    if (this.status.get() === 'idle') return;
    this.#stop();
    this.status.set('connecting');
    void this.#connect({ renewToken: false });
  }

  async #connect({ renewToken }: { renewToken: boolean }): Promise<void> {
    const attempt = ++this.#attempt;
    const { credentials, companyId, openSocket } = this.#options;
    const token = await (renewToken ? credentials.renew() : credentials.token()).catch(() => undefined);
    if (attempt !== this.#attempt) return;
    if (!token) {
      this.#reconnectLater();
      return;
    }
    let isOnTrial = renewToken;
    const greeting: Greeting = { type: 'auth', token, companyId: companyId?.() };
    this.#connection = new Connection(openSocket(), greeting, {
      onReady: () => {
        isOnTrial = false;
        this.#resubscribe();
      },
      onMessage: (message) => this.#deliver(message),
      onLost: (code) => {
        if (isOnTrial && code === CLOSE_CODES.unauthenticated) void credentials.abandon();
        this.#reconnectLater(code);
      },
    });
  }

  #resubscribe(): void {
    this.#failures = 0;
    for (const [id, { topic }] of this.#subscriptions) {
      this.#connection?.sendIfReady({ type: 'subscribe', id, topic });
    }
    this.status.set('live');
  }

  #deliver(message: ServerMessage): void {
    const listener = 'id' in message ? this.#subscriptions.get(message.id ?? '')?.listener : undefined;
    if (message.type === 'subscribed') listener?.onSubscribed();
    else if (message.type === 'readings') listener?.onReadings?.(message.items);
    else if (message.type === 'changes') listener?.onChanges?.(message.eventTypes);
    else if (message.type === 'error') console.error(`Realtime: ${message.code}: ${message.message}`);
  }

  #reconnectLater(closeCode?: number): void {
    this.#connection = undefined;
    const delay = reconnectDelayMs(this.#failures++);
    const renewToken = closeCode === CLOSE_CODES.unauthenticated;
    this.#retry = setTimeout(() => void this.#connect({ renewToken }), delay);
    this.status.set('disconnected');
  }

  #stop(): void {
    this.#attempt++;
    this.#failures = 0;
    clearTimeout(this.#retry);
    this.#connection?.close();
    this.#connection = undefined;
    this.status.set('idle');
  }
}

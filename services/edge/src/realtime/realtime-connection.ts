import { isDeepStrictEqual } from 'node:util';
import { ClientMessage, CLOSE_CODES, type ServerMessage, type Topic } from '@valvur/contracts';
import {
  type Broker,
  DomainError,
  GRANT_FRESH_MS,
  type Grants,
  isOutage,
  type Log,
  type Member,
} from '@valvur/kit';
import type { WebSocket } from 'ws';
import { DisplayFeed } from './display-feed.ts';
import type { Fanout, Unsubscribe } from './fanout.ts';
import { openTopic } from './open-topic.ts';

const AUTH_WITHIN_MS = 10_000;

/** Clients ping every 25 s, but browsers slow a hidden tab's timers to one a minute. */
const SILENCE_LIMIT_MS = 150_000;

const MAX_SUBSCRIPTIONS = 100;
const MAX_WAITING_MESSAGES = 4 * MAX_SUBSCRIPTIONS;

/** A browser this far behind has stalled. It refetches when it comes back, so we keep nothing for it. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;

export interface ConnectionServices {
  broker: Broker;
  grants: Grants;
  fanout: Fanout;
  log: Log;
}

/** One browser's websocket. */
export class RealtimeConnection {
  private signedIn: { bearer: string; member: Member } | undefined;
  private display: AbortController | undefined;
  private readonly subscriptions = new Map<string, Unsubscribe>();
  /** Messages are handled in order, so a client need not wait for `ready` before it subscribes. */
  private inTurn = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly clientAddress: string,
    private readonly services: ConnectionServices,
  ) {}

  listen(): void {
    const { socket, services } = this;
    const deadline = setTimeout(() => {
      if (!this.signedIn && !this.display) socket.close(CLOSE_CODES.unauthenticated);
    }, AUTH_WITHIN_MS);
    const review = setInterval(() => void this.reviewAccess(), GRANT_FRESH_MS);
    const silence = setTimeout(() => socket.terminate(), SILENCE_LIMIT_MS);

    socket.on('message', (data: Buffer) => {
      silence.refresh();
      if (++this.waiting > MAX_WAITING_MESSAGES) return socket.terminate();
      this.inTurn = this.inTurn.then(() => this.receive(data.toString()));
    });
    socket.on('error', (error) => services.log.debug({ err: error }, 'A websocket failed'));
    socket.on('close', () => {
      clearTimeout(deadline);
      clearInterval(review);
      clearTimeout(silence);
      this.inTurn = this.inTurn.then(() => this.release());
    });
  }

  private async receive(text: string): Promise<void> {
    this.waiting--;
    if (this.socket.readyState !== this.socket.OPEN) return;
    let message: ClientMessage | undefined;
    try {
      message = readClientMessage(text);
      await this.handle(message);
    } catch (error) {
      this.refuse(error, message);
    }
  }

  private async handle(message: ClientMessage): Promise<void> {
    switch (message.type) {
      case 'auth':
        return this.authenticate(message.token, message.companyId);
      case 'display':
        return this.showDisplay(message.code);
      case 'subscribe':
        return this.subscribe(message.id, message.topic);
      case 'unsubscribe':
        return this.unsubscribe(message.id);
      case 'ping':
        return this.send({ type: 'pong' });
    }
  }

  private showDisplay(code: string): void {
    if (this.signedIn ?? this.display)
      throw new DomainError('invalid_request', 'A screen needs a connection of its own');
    this.display = new AbortController();
    const feed = new DisplayFeed(code, { ...this.services, send: (message) => this.send(message) });
    feed.run(this.clientAddress, this.display.signal).then(
      (closeCode) => this.socket.close(closeCode),
      (error: unknown) => this.refuse(error, undefined),
    );
  }

  private async authenticate(bearer: string, companyId: string | undefined): Promise<void> {
    if (this.display) throw new DomainError('invalid_request', 'A screen needs a connection of its own');
    const before = this.signedIn?.member;
    const member = await this.services.grants.member(bearer, companyId ?? before?.companyId, () => undefined);
    if (before && !isDeepStrictEqual(member, before)) return this.socket.close(CLOSE_CODES.interrupted);
    this.signedIn = { bearer, member };
    this.send({ type: 'ready' });
  }

  /** An expired token, a sign-out or any change of access ends the connection; the client starts afresh. */
  private async reviewAccess(): Promise<void> {
    if (!this.signedIn) return;
    const { bearer, member } = this.signedIn;
    try {
      const now = await this.services.grants.member(bearer, member.companyId, () => undefined);
      if (!isDeepStrictEqual(now, member)) this.socket.close(CLOSE_CODES.interrupted);
    } catch (error) {
      this.socket.close(isOutage(error) ? CLOSE_CODES.interrupted : CLOSE_CODES.unauthenticated);
    }
  }

  private async subscribe(id: string, topic: Topic): Promise<void> {
    const member = this.signedIn?.member;
    if (!member) throw new DomainError('unauthenticated', 'Send `auth` first');
    this.unsubscribe(id);
    if (this.subscriptions.size >= MAX_SUBSCRIPTIONS) {
      throw new DomainError('invalid_request', `A connection has at most ${MAX_SUBSCRIPTIONS} subscriptions`);
    }
    const { fanout } = this.services;
    const close = openTopic(id, topic, { member, fanout, send: (message) => this.send(message) });
    this.subscriptions.set(id, close);
    await fanout.settled();
    this.send({ type: 'subscribed', id });
  }

  private unsubscribe(id: string): void {
    this.subscriptions.get(id)?.();
    this.subscriptions.delete(id);
  }

  private refuse(error: unknown, message: ClientMessage | undefined): void {
    if (isOutage(error) || !(error instanceof DomainError)) {
      this.services.log.warn({ err: error }, 'A realtime message could not be handled');
      return this.socket.close(CLOSE_CODES.interrupted);
    }
    const id = message && 'id' in message ? message.id : undefined;
    this.send({ type: 'error', id, code: error.code, message: error.message });
    if (message?.type === 'auth') this.socket.close(CLOSE_CODES.unauthenticated);
  }

  private send(message: ServerMessage): void {
    if (this.socket.bufferedAmount > MAX_UNSENT_BYTES) this.socket.terminate();
    else this.socket.send(JSON.stringify(message));
  }

  private release(): void {
    this.display?.abort();
    for (const id of this.subscriptions.keys()) this.unsubscribe(id);
  }
}

function readClientMessage(text: string): ClientMessage {
  try {
    return ClientMessage.parse(JSON.parse(text));
  } catch {
    throw new DomainError(
      'invalid_request',
      'Not a message of the realtime protocol; see /api/asyncapi.json',
    );
  }
}

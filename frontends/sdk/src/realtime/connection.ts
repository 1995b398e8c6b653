import { type ClientMessage, ServerMessage } from '@valvur/contracts';

const TIMEOUT_MS = 10_000;
/** A wall screen must show a silent drop within 35 s, and a television's timers run late. */
const HEARTBEAT_MS = { auth: 25_000, display: 15_000 };

export type Socket = Pick<WebSocket, 'send' | 'close' | 'onopen' | 'onmessage' | 'onclose'>;

/** The first message, which says who is calling. */
export type Greeting = Extract<ClientMessage, { type: 'auth' | 'display' }>;

export interface ConnectionListener {
  onReady?(): void;
  onMessage(message: ServerMessage): void;
  /** The server closed it (with a code) or fell silent. Not called after `close`. */
  onLost(code?: number): void;
}

/** One socket's life: signing in, and noticing that the other end is gone. */
export class Connection {
  readonly #socket: Socket;
  readonly #listener: ConnectionListener;
  #greeting: Greeting;
  #phase: 'opening' | 'signing-in' | 'ready' = 'opening';
  #deadline: ReturnType<typeof setTimeout> | undefined;
  #heartbeat: ReturnType<typeof setInterval> | undefined;

  constructor(socket: Socket, greeting: Greeting, listener: ConnectionListener) {
    this.#socket = socket;
    this.#greeting = greeting;
    this.#listener = listener;
    socket.onopen = () => {
      this.#phase = 'signing-in';
      this.#send(this.#greeting);
    };
    socket.onmessage = ({ data }) => this.#receive(String(data));
    socket.onclose = ({ code }) => this.#lose(code);
    this.#expectAnswer();
  }

  /** Does nothing before `onReady`, which is the cue to send whatever is needed. */
  sendIfReady(message: ClientMessage): void {
    if (this.#phase === 'ready') this.#send(message);
  }

  reauthenticate(token: string): void {
    if (this.#greeting.type !== 'auth' || token === this.#greeting.token) return;
    this.#greeting = { ...this.#greeting, token };
    if (this.#phase !== 'opening') this.#send(this.#greeting);
  }

  close(): void {
    clearTimeout(this.#deadline);
    clearInterval(this.#heartbeat);
    this.#socket.onopen = null;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #receive(text: string): void {
    const message = parseMessage(text);
    // A wall screen's greeting is answered with its state.
    if (message?.type === 'display') this.#becomeReady();
    if (message?.type === 'pong') clearTimeout(this.#deadline);
    else if (message?.type === 'ready') this.#becomeReady();
    else if (message) this.#listener.onMessage(message);
  }

  #becomeReady(): void {
    if (this.#phase === 'ready') return;
    this.#phase = 'ready';
    clearTimeout(this.#deadline);
    this.#heartbeat = setInterval(() => {
      this.#expectAnswer();
      this.#send({ type: 'ping' });
    }, HEARTBEAT_MS[this.#greeting.type]);
    this.#listener.onReady?.();
  }

  #expectAnswer(): void {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#lose(), TIMEOUT_MS);
  }

  #lose(code?: number): void {
    this.close();
    this.#listener.onLost(code);
  }

  #send(message: ClientMessage): void {
    this.#socket.send(JSON.stringify(message));
  }
}

/** A newer server may send what this build does not know, which is no reason to drop the rest. */
function parseMessage(text: string): ServerMessage | undefined {
  try {
    return ServerMessage.parse(JSON.parse(text));
  } catch (error) {
    console.warn('Ignored a realtime message', error);
    return undefined;
  }
}

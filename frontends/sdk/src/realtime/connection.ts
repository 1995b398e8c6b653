import { type ClientMessage, ServerMessage } from '@valvur/contracts';

const TIMEOUT_MS = 10_000;
const HEARTBEAT_MS = 25_000;

export type Socket = Pick<WebSocket, 'send' | 'close' | 'onopen' | 'onmessage' | 'onclose'>;

export interface Caller {
  token: string;
  companyId: string | undefined;
}

export interface ConnectionListener {
  onReady(): void;
  onMessage(message: ServerMessage): void;
  /** The server closed it (with a code) or fell silent. Not called after `close`. */
  onLost(code?: number): void;
}

/** One socket's life: signing in, and noticing that the other end is gone. */
export class Connection {
  readonly #socket: Socket;
  readonly #listener: ConnectionListener;
  readonly #companyId: string | undefined;
  #token: string;
  #phase: 'opening' | 'signing-in' | 'ready' = 'opening';
  #deadline: ReturnType<typeof setTimeout> | undefined;
  #heartbeat: ReturnType<typeof setInterval> | undefined;

  constructor(socket: Socket, { token, companyId }: Caller, listener: ConnectionListener) {
    this.#socket = socket;
    this.#token = token;
    this.#companyId = companyId;
    this.#listener = listener;
    socket.onopen = () => {
      this.#phase = 'signing-in';
      this.#authenticate();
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
    if (token === this.#token) return;
    this.#token = token;
    if (this.#phase !== 'opening') this.#authenticate();
  }

  close(): void {
    clearTimeout(this.#deadline);
    clearInterval(this.#heartbeat);
    this.#socket.onopen = null;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #authenticate(): void {
    this.#send({ type: 'auth', token: this.#token, companyId: this.#companyId });
  }

  #receive(text: string): void {
    const message = parseMessage(text);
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
    }, HEARTBEAT_MS);
    this.#listener.onReady();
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

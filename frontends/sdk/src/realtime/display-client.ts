import { CLOSE_CODES, type Display, type DisplayState, type Reading } from '@valvur/contracts';
import { ApiError } from '../api/api-error.ts';
import { Connection, type Socket } from './connection.ts';
import { reconnectDelayMs } from './reconnect-delay.ts';

const REFRESH_MS = 60_000;
const FETCH_TIMEOUT_MS = 10_000;
const RATE_LIMIT_PAUSE_MS = 60_000;

/** `live` needs both the socket and the values that were missed before it opened. `gone` is final. */
export type DisplayLink = 'connecting' | 'live' | 'lost' | 'limited' | 'gone';

type Failure = Exclude<DisplayLink, 'connecting' | 'live'>;

export interface DisplayTransport {
  openSocket(): Socket;
  fetchDisplay(code: string, signal: AbortSignal): Promise<Display>;
}

export interface DisplayListener {
  onLink(link: DisplayLink): void;
  onState(state: DisplayState): void;
  /** The latest values, the trends and the server's time. The state in it may be older than `onState`'s. */
  onFetched(display: Display): void;
  onReadings(readings: Reading[]): void;
}

/** Keeps a wall screen supplied, through outages, until its code is withdrawn or it is stopped. */
export class DisplayClient {
  readonly #code: string;
  readonly #transport: DisplayTransport;
  readonly #listener: DisplayListener;
  #connection: Connection | undefined;
  #fetching: AbortController | undefined;
  /** The next attempt to connect or, while connected, to fetch. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #seriesShown: string | undefined;
  #isCaughtUp = false;

  constructor(code: string, transport: DisplayTransport, listener: DisplayListener) {
    this.#code = code;
    this.#transport = transport;
    this.#listener = listener;
  }

  start(): void {
    this.#seriesShown = undefined;
    this.#connection = new Connection(
      this.#transport.openSocket(),
      { type: 'display', code: this.#code },
      {
        onMessage: (message) => {
          if (message.type === 'display') this.#takeState(message.state);
          else if (message.type === 'readings') this.#listener.onReadings(message.items);
        },
        onLost: (closeCode) => {
          this.stop();
          this.#fail(failureOfClose(closeCode), () => this.start());
        },
      },
    );
  }

  stop(): void {
    this.#cancelFetch();
    this.#connection?.close();
    this.#connection = undefined;
  }

  #takeState(state: DisplayState): void {
    this.#listener.onState(state);
    const seriesShown = JSON.stringify(state.sensors.map(({ id, kinds }) => [id, kinds]));
    if (seriesShown === this.#seriesShown) return;
    this.#seriesShown = seriesShown;
    this.#isCaughtUp = false;
    void this.#fetch();
  }

  async #fetch(): Promise<void> {
    this.#cancelFetch();
    const fetching = new AbortController();
    this.#fetching = fetching;
    this.#timer = setTimeout(() => fetching.abort(), FETCH_TIMEOUT_MS);
    try {
      const display = await this.#transport.fetchDisplay(this.#code, fetching.signal);
      if (this.#fetching === fetching) this.#takeFetched(display);
    } catch (error) {
      if (this.#fetching === fetching) this.#takeFetchFailure(failureOfFetch(error));
    }
  }

  #takeFetched(display: Display): void {
    this.#failures = 0;
    this.#isCaughtUp = true;
    this.#after(REFRESH_MS, () => void this.#fetch());
    this.#listener.onFetched(display);
    this.#listener.onLink('live');
  }

  #takeFetchFailure(failure: Failure): void {
    const retry = (): void => void this.#fetch();
    // Once caught up, the socket keeps the values right. Only the trends fall behind, which shows as a gap.
    if (failure === 'lost' && this.#isCaughtUp) this.#after(REFRESH_MS, retry);
    else this.#fail(failure, retry);
  }

  #fail(failure: Failure, retry: () => void): void {
    if (failure === 'gone') this.stop();
    else this.#after(failure === 'limited' ? RATE_LIMIT_PAUSE_MS : reconnectDelayMs(this.#failures++), retry);
    this.#listener.onLink(failure);
  }

  #after(delayMs: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delayMs);
  }

  #cancelFetch(): void {
    clearTimeout(this.#timer);
    this.#fetching?.abort();
    this.#fetching = undefined;
  }
}

function failureOfClose(closeCode: number | undefined): Failure {
  if (closeCode === CLOSE_CODES.noSuchScreen) return 'gone';
  return closeCode === CLOSE_CODES.rateLimited ? 'limited' : 'lost';
}

function failureOfFetch(error: unknown): Failure {
  if (!(error instanceof ApiError)) return 'lost';
  if (error.status === 429) return 'limited';
  // A proxy's own 404, as in the middle of a release, must not blank a screen for good.
  return error.status === 404 && error.code !== 'unexpected_response' ? 'gone' : 'lost';
}

import { type MsgImpl, nanos, type NatsConnection } from '@nats-io/transport-node';
import { DomainError } from '../errors/domain-error.ts';
import { StreamMessage } from './stream-message.ts';

const HEARTBEAT_MS = 1_000;
const SILENCE_MS = 3_000;
const REQUEST_LIFE_MS = 30_000;

/** More than any buffer holds, so that only bytes end a request. */
const ANY_COUNT = 1_000_000;

const HEARTBEAT = 100;
const EXPIRED = 408;

export interface Pulling {
  stream: string;
  consumer: string;
  inbox: string;
  maxBytes: number;
}

/**
 * Reads a consumer that takes no acknowledgements, one bufferful at a time. The client's own `consume` keeps a
 * limit of 100 messages beside that of bytes, and under load loses count and stalls for ten seconds.
 */
export async function* pullByBytes(
  connection: NatsConnection,
  { stream, consumer, inbox, maxBytes }: Pulling,
  signal: AbortSignal,
): AsyncGenerator<StreamMessage> {
  const request = JSON.stringify({
    batch: ANY_COUNT,
    max_bytes: maxBytes,
    expires: nanos(REQUEST_LIFE_MS),
    idle_heartbeat: nanos(HEARTBEAT_MS),
  });
  const subscription = connection.subscribe(inbox);
  const stop = (): void => subscription.unsubscribe();
  let bytesLeft = 0;
  let hasMoved = false;
  let isReaderBusy = false;

  function pull(): void {
    bytesLeft = maxBytes;
    hasMoved = true;
    connection.publish(`$JS.API.CONSUMER.MSG.NEXT.${stream}.${consumer}`, request, { reply: inbox });
  }
  // In a cluster, the server that holds the consumer can die while ours lives on.
  const watchdog = setInterval(() => {
    if (!hasMoved && !isReaderBusy) stop();
    hasMoved = false;
  }, SILENCE_MS);
  signal.addEventListener('abort', stop);

  try {
    if (signal.aborted) return;
    pull();
    for await (const message of subscription) {
      if (signal.aborted) return;
      if (message.subject === inbox) {
        if (endsRequest(message.headers?.code, message.headers?.description)) pull();
      } else {
        isReaderBusy = true;
        yield new StreamMessage(message);
        isReaderBusy = false;
        // A request that is used up exactly ends without a word.
        bytesLeft -= (message as MsgImpl).size();
        if (bytesLeft === 0) pull();
      }
      hasMoved = true;
    }
    if (!signal.aborted) throw new DomainError('unavailable', 'The consumer has fallen silent');
  } finally {
    clearInterval(watchdog);
    signal.removeEventListener('abort', stop);
    stop();
  }
}

/** Throws if the consumer is gone. */
function endsRequest(code: number | undefined, description = ''): boolean {
  if (code === HEARTBEAT) return false;
  if (code === EXPIRED || /exceeds maxbytes/i.test(description)) return true;
  throw new DomainError('unavailable', `The consumer answered ${code} ${description}`);
}

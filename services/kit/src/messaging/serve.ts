import type { Msg, NatsConnection } from '@nats-io/transport-node';
import { isOutage } from '../errors/outage.ts';
import type { Log } from '../logging/log.ts';

/** With NATS away, draining would never end. */
const DRAIN_LIMIT_MS = 1_000;

/**
 * Answers requests side by side, sharing them among replicas, until the signal aborts. An answer that fails
 * is logged and sent empty: the asker learns of it at once, and nobody else is affected. Undefined is no answer.
 */
export async function serve(
  connection: NatsConnection,
  subject: string,
  { signal, log }: { signal: AbortSignal; log: Log },
  answer: (request: Msg) => Promise<string | undefined>,
): Promise<void> {
  const subscription = connection.subscribe(subject, { queue: 'replicas' });
  // Draining also takes the requests that the broker has already sent this way.
  const stop = (): void => {
    subscription.drain().catch(() => undefined);
    setTimeout(() => subscription.unsubscribe(), DRAIN_LIMIT_MS).unref();
  };
  signal.addEventListener('abort', stop);

  async function respond(request: Msg): Promise<void> {
    try {
      const reply = await answer(request);
      if (reply !== undefined) request.respond(reply);
    } catch (error) {
      log[isOutage(error) ? 'debug' : 'error']({ err: error, subject }, 'A request could not be answered');
      if (!connection.isClosed()) request.respond();
    }
  }

  const inHand = new Set<Promise<void>>();
  try {
    for await (const request of subscription) {
      const answering = respond(request).finally(() => inHand.delete(answering));
      inHand.add(answering);
    }
  } finally {
    signal.removeEventListener('abort', stop);
    await Promise.all(inHand);
  }
}

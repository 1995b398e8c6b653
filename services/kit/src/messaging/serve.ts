import type { Msg, NatsConnection } from '@nats-io/transport-node';

/**
 * Answers requests side by side, sharing them among replicas, until the signal aborts.
 * If an answer fails it finishes those in hand and throws, for `Background` to log and restart it.
 */
export async function serve(
  connection: NatsConnection,
  subject: string,
  signal: AbortSignal,
  answer: (request: Msg) => Promise<string>,
): Promise<void> {
  const subscription = connection.subscribe(subject, { queue: 'replicas' });
  const stop = (): void => subscription.unsubscribe();
  signal.addEventListener('abort', stop);

  const inHand = new Set<Promise<unknown>>();
  const faults: unknown[] = [];
  try {
    for await (const request of subscription) {
      const answering = answer(request)
        .then((reply) => request.respond(reply))
        .catch((error: unknown) => {
          faults.push(error);
          stop();
        })
        .finally(() => inHand.delete(answering));
      inHand.add(answering);
    }
  } finally {
    signal.removeEventListener('abort', stop);
    await Promise.all(inHand);
  }
  if (faults.length > 0) throw faults[0];
}

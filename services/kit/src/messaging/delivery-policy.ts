import { AckPolicy, type ConsumerConfig } from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';

/** The waits between attempts at an event whose handler fails. After the last it is a dead letter. */
export const BACK_OFF_MS: readonly number[] = [100, 500, 2_000, 5_000];

/** A waiting command holds nothing up, and may be an alarm, so it gets an hour more. */
export const COMMAND_BACK_OFF_MS: readonly number[] = [...BACK_OFF_MS, ...Array<number>(240).fill(15_000)];

/** An outage is nobody's fault, so it uses up no attempt. */
export const OUTAGE_RETRY_MS = 500;

export const PREFETCH = { max_messages: 64 };

export function durableConsumer(name: string): Partial<ConsumerConfig> {
  // Short, since it is how long a message waits after its replica is killed. A repeat is harmless.
  return { durable_name: name, ack_policy: AckPolicy.Explicit, ack_wait: nanos(3_000) };
}

/** A message that no retry can make readable. */
class UnreadableMessage extends Error {}

export function readOrReject<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new UnreadableMessage(`The message does not fit its contract: ${String(cause)}`, { cause });
  }
}

/** How long to wait after the given failed attempt, or undefined to give up. */
export function delayAfter(attempt: number, error: unknown, backOff = BACK_OFF_MS): number | undefined {
  return error instanceof UnreadableMessage ? undefined : backOff[attempt - 1];
}

import type { ConnectionProblem, Gateway, GatewayMessage, RegisteredGateway } from '@valvur/contracts';

export interface IssuedCredentials {
  gateway: RegisteredGateway;
  /** In Unix milliseconds. What came before it was done with an older secret, and proves nothing. */
  at: number;
}

export interface Progress {
  hasConnected: boolean;
  hasSentMessage: boolean;
  hasSentReadings: boolean;
  /** Why it was turned away or cut off, unless it has got past that since. */
  problem: ConnectionProblem | undefined;
}

/** With these it does get in, and is cut off again and again. */
export const RECURRING_PROBLEMS: readonly ConnectionProblem[] = ['bad_topic', 'flooding'];

type Entry = Pick<GatewayMessage, 'type' | 'at' | 'readings'>;

/** How far a device has come since `issuedAt`, by its gateway's last refusal and the newest of its log. */
export function progressOf(issuedAt: number, lastProblem: Gateway['lastProblem'], log: Entry[]): Progress {
  // A test reading is a person's doing, and a disconnection may be the old secret's.
  const contacts = log.filter(
    ({ type, at }) => (type === 'connected' || type === 'message') && Date.parse(at) >= issuedAt,
  );
  const refusal = lastProblem && Date.parse(lastProblem.at) >= issuedAt ? lastProblem : undefined;
  const isOvercome =
    refusal !== undefined &&
    !RECURRING_PROBLEMS.includes(refusal.reason) &&
    contacts.some(({ at }) => Date.parse(at) > Date.parse(refusal.at));

  return {
    hasConnected: contacts.length > 0,
    hasSentMessage: contacts.some(({ type }) => type === 'message'),
    hasSentReadings: contacts.some(({ readings }) => readings > 0),
    problem: isOvercome ? undefined : refusal?.reason,
  };
}

import type { FailureReason } from '@valvur/contracts';
import type { Matter } from '../deliveries/envelope.ts';
import type { Letter } from '../letters/letter.ts';

export interface OutgoingMessage {
  /** The same on every attempt, so that a receiver can tell a repeat. */
  id: string;
  companyId: string | null;
  address: string;
  letter: Letter;
  /** Of a digest, its first. */
  matter: Matter;
}

/** A cause holds codes only: a provider's own words may quote an address or a secret. */
export type SendResult =
  | { outcome: 'accepted' }
  | { outcome: 'delivered' }
  | { outcome: 'try-again' | 'reply-lost'; cause: string; retryAfterMs?: number }
  | { outcome: 'failed'; reason: FailureReason; cause: string };

/** A channel only sends, and says whether trying again could help. */
export interface MessageChannel {
  send: (message: OutgoingMessage) => Promise<SendResult>;
}

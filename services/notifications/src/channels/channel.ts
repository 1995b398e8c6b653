import type { FailureReason } from '@valvur/contracts';

export interface MessageContent {
  subject: string;
  text: string;
  html: string;
}

export interface OutgoingMessage {
  /** The same on every attempt, so that a receiver can tell a repeat. */
  id: string;
  address: string;
  content: MessageContent;
}

/** A channel only sends, and says whether trying again could help. */
export type SendResult =
  | { outcome: 'accepted' }
  | { outcome: 'try-again'; cause: string }
  | { outcome: 'failed'; reason: FailureReason; cause: string };

import { RejectionReason, SendTestReading, topicOfSubject } from '@valvur/contracts';
import type { StreamMessage } from '@valvur/kit';
import { z } from 'zod';

/** Where a relay, and likewise the door, puts the subject that a message was sent to. */
export const SUBJECT_HEADER = 'Nats-Subject';

/** What the door tells ingest of messages that it refused, so that they show in the gateway's log. */
const DoorRefusal = z.object({
  reason: RejectionReason,
  count: z.int(),
  topic: z.string(),
  excerpt: z.string(),
  bytes: z.int(),
});
export type DoorRefusal = z.infer<typeof DoorRefusal>;

export interface Arrival {
  sequence: number;
  arrivalMicros: number;
}

export interface RawUplink extends Arrival {
  type: 'uplink';
  code: string;
  /** With the gateway's code as its second level. Empty if it cannot be read. */
  topic: string;
  body: Uint8Array;
  /** The door has already applied the rate limit, and acknowledged it. */
  admitted: boolean;
}

export interface TickBody {
  signInDown?: true;
  canary?: number;
}

export type RawMessage =
  | RawUplink
  | (Arrival & { type: 'link'; code: string; connected: boolean })
  | (Arrival & { type: 'turned-away'; code: string; refusal: DoorRefusal })
  | (Arrival & { type: 'test'; code: string; reading: SendTestReading })
  | (Arrival & TickBody & { type: 'tick' });

/** Only the subject says whose a message is. All but an uplink were written by our own services. */
export function readRawMessage(message: StreamMessage): RawMessage {
  const { sequence, arrivalMicros } = message;
  const [, , code = '', root, last] = message.subject.split('.');
  switch (root) {
    case 'tick':
      return { ...message.json<TickBody>(), type: 'tick', sequence, arrivalMicros };
    case 'link':
      return { type: 'link', sequence, arrivalMicros, code, connected: last === 'connected' };
    case 'turned-away':
      return {
        type: 'turned-away',
        sequence,
        arrivalMicros,
        code,
        refusal: DoorRefusal.parse(message.json()),
      };
    case 'test':
      return { type: 'test', sequence, arrivalMicros, code, reading: SendTestReading.parse(message.json()) };
    default: {
      const admitted = root === 'admitted';
      const topic = admitted || root === 'relayed' ? topicInHeader(message) : `${root}/${code}/${last}`;
      return { type: 'uplink', sequence, arrivalMicros, code, topic, body: message.data, admitted };
    }
  }
}

function topicInHeader(message: StreamMessage): string {
  return topicOfSubject(message.headers?.get(SUBJECT_HEADER) ?? '');
}

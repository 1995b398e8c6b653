import { type RejectionReason, WHOLE_MESSAGE_REASONS } from '@valvur/contracts';
import { DomainError } from '@valvur/kit';
import type { TelemetryConfig } from '../config.ts';
import { sizeLimitOf } from '../ingest/decode-uplink.ts';

export type WholeMessageReason = (typeof WHOLE_MESSAGE_REASONS)[number];

export function spoilsMessage(reason: RejectionReason): reason is WholeMessageReason {
  return (WHOLE_MESSAGE_REASONS as readonly string[]).includes(reason);
}

/** What the sender is told. */
export function refusalFor(reason: WholeMessageReason, topic: string, limits: TelemetryConfig): DomainError {
  switch (reason) {
    case 'rate_limited':
      return new DomainError(
        'rate_limited',
        `The limit is ${limits.MAX_MESSAGES_PER_SECOND} messages a second`,
      );
    case 'too_large':
      return new DomainError('body_too_large', `The limit is ${sizeLimitOf(topic, limits)} bytes`);
    case 'too_many_readings':
      return new DomainError(
        'body_too_large',
        `The limit is ${limits.MAX_READINGS_PER_MESSAGE} readings a message`,
      );
    case 'too_deep':
      return new DomainError('invalid_request', `The limit is ${limits.MAX_MESSAGE_DEPTH} levels of nesting`);
    case 'bad_topic':
      return new DomainError('invalid_request', 'The subject must be printable text');
    case 'not_json':
      return new DomainError('invalid_request', 'The body is not JSON');
    case 'not_an_object':
      return new DomainError('invalid_request', 'The body must be a JSON object');
    case 'not_a_pack':
      return new DomainError('invalid_request', 'A SenML pack must be an array of records');
    case 'must_understand':
      return new DomainError(
        'invalid_request',
        'The pack has an unknown field that ends in `_`, or a `bver` over 10',
      );
  }
}

import { ApiError } from '@valvur/sdk';
import type { MessageId } from '../locale/messages.ts';

const BY_CODE = new Map<string, MessageId>([
  ['unreachable', 'error.unreachable'],
  ['unavailable', 'error.unavailable'],
  ['forbidden', 'error.forbidden'],
  ['invalid_request', 'error.invalid'],
  ['gateway_not_found', 'gateway.notFound.title'],
  ['sensor_not_found', 'error.sensorNotFound'],
  ['kind_not_reported', 'error.kindNotReported'],
]);

/** The server's own wording is English and meant for developers, so only its code is used. */
export function errorMessageOf(error: Error): MessageId {
  return (error instanceof ApiError ? BY_CODE.get(error.code) : undefined) ?? 'error.unknown';
}

import { JetStreamApiCodes, JetStreamApiError, JetStreamError } from '@nats-io/jetstream';
import {
  ClosedConnectionError,
  ConnectionError,
  NoRespondersError,
  RequestError,
  TimeoutError,
} from '@nats-io/transport-node';
import { DomainError } from './domain-error.ts';

const NATS_OUTAGES = [
  ClosedConnectionError,
  ConnectionError,
  JetStreamError,
  NoRespondersError,
  RequestError,
  TimeoutError,
];

const CLUSTER_UNAVAILABLE = 10_008;
const STORE_FAILED = 10_077;

/** Socket errors, the driver's own, and SQLSTATEs for lost connections, lacking resources, a busy lock and shutdown. */
const OUTAGE_CODE =
  /^(ECONN\w+|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|CONNECT\w+|QUEUE_TIMEOUT|08...|53...|57P0.|55P03|25P03|25006)$/;

/** Its owner has yet to create it: it is still starting, or NATS lost its disk. */
export function isStreamMissing(error: unknown): boolean {
  return error instanceof JetStreamApiError && error.code === JetStreamApiCodes.StreamNotFound;
}

/** It is at its bound, or NATS at that of its disk. */
export function isStreamFull(error: unknown): boolean {
  return error instanceof JetStreamApiError && error.code === STORE_FAILED;
}

/** Whether something that we depend on is away. Such a failure says nothing about the work in hand. */
export function isOutage(error: unknown): boolean {
  if (error instanceof DomainError) return error.code === 'unavailable';
  // Such as a cluster that has yet to elect a leader.
  if (error instanceof JetStreamApiError && error.code === CLUSTER_UNAVAILABLE) return true;
  // No stream took the message: it is missing, or between leaders. The client does not export this class.
  if (error instanceof Error && error.name === 'JetStreamNotEnabled') return true;
  if (isStreamMissing(error) || isStreamFull(error) || NATS_OUTAGES.some((kind) => error instanceof kind))
    return true;
  return error instanceof Error && 'code' in error && OUTAGE_CODE.test(String(error.code));
}

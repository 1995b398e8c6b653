import { readFileSync } from 'node:fs';
import type { Dialect } from '@valvur/contracts';
import { decode } from '../decode.ts';
import type { DecodingContext } from '../decoded.ts';

export interface Case {
  id: string;
  dialect: Dialect;
  topic: string;
  payload: string;
  readings: { sensor: string; kind: string; value: number }[];
  absent?: { sensor: string; kind: string }[];
  facts?: object;
}

export const CASES = readFileSync(
  new URL(import.meta.resolve('@valvur/contracts/fixtures/gateway-cases.jsonl')),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Case);

export const ARRIVAL_SECONDS = 1_741_083_400;

export const CONTEXT: DecodingContext = {
  maxDepth: 16,
  maxReadings: 10_000,
  arrivalMicros: ARRIVAL_SECONDS * 1e6,
};

/** Decodes text as it is and anything else as JSON, and adds short forms to compare with. */
export function decoding(
  dialect: Dialect,
  topic: string,
  body: unknown,
  context: Partial<DecodingContext> = {},
) {
  const payload = typeof body === 'string' ? body : JSON.stringify(body);
  const decoded = decode(dialect, topic, payload, { ...CONTEXT, ...context });
  return Object.assign(decoded, {
    values: decoded.readings.map(({ sensor, kind, value }) => [sensor.key, kind, value]),
    reasons: decoded.rejected.map(({ reason }) => reason),
  });
}

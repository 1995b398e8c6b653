import { z } from 'zod';
import { Id, Instant } from '../common/values.ts';

/** Backfill is never passed on, so each series' readings come in the order of their times. */
export const BatchedReading = z.tuple([
  Id.describe('Sensor'),
  z.string().describe('Kind'),
  z.number(),
  z.int().optional().describe('Its time in Unix microseconds, if that is before its arrival'),
]);
export type BatchedReading = z.infer<typeof BatchedReading>;

const raw = {
  sequence: z.int().describe('Its place in the uplink stream'),
  arrivalMicros: z.int().describe('When the broker received it, in Unix microseconds'),
};

export const BatchedUplink = z.object({
  ...raw,
  type: z.literal('uplink'),
  gatewayId: Id,
  online: z.boolean().describe('False for a last will or a disconnection'),
  readings: z.array(BatchedReading),
  piece: z.int().optional().describe('Counts from 0, if the uplink is too large for one batch'),
});
export type BatchedUplink = z.infer<typeof BatchedUplink>;

/** Sent by a person. It says nothing of the sensor or its gateway. */
export const BatchedTest = z.object({
  ...raw,
  type: z.literal('test'),
  gatewayId: Id,
  reading: BatchedReading,
});

/** Says that everything which arrived before it has been passed on. Only ticks advance timers. */
export const BatchedTick = z.object({
  ...raw,
  type: z.literal('tick'),
  signInDown: z.literal(true).optional().describe('A gateway that dropped could not have come back'),
  canary: z.number().optional().describe('A reading of our own, whose alarm proves the path'),
});

export const BatchEntry = z.discriminatedUnion('type', [BatchedUplink, BatchedTest, BatchedTick]);
export type BatchEntry = z.infer<typeof BatchEntry>;

export const ReadingBatch = z.object({
  uplinkStreamCreatedAt: Instant.describe('Sequences restart when the stream is created anew'),
  entries: z.array(BatchEntry),
});
export type ReadingBatch = z.infer<typeof ReadingBatch>;

/** Checks only a batch's outline: telemetry wrote the entries, and a parse per reading is too dear. */
export const TrustedReadingBatch = ReadingBatch.extend({
  entries: z.custom<BatchEntry[]>((entries) => Array.isArray(entries) && entries.every(hasOutline)),
});

function hasOutline(entry: Partial<BatchEntry> | null): boolean {
  if (typeof entry?.sequence !== 'number' || typeof entry.arrivalMicros !== 'number') return false;
  if (entry.type === 'uplink') return Array.isArray(entry.readings) && entry.readings.every(Array.isArray);
  return entry.type === 'test' ? Array.isArray(entry.reading) : entry.type === 'tick';
}

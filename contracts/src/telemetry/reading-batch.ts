import { z } from 'zod';
import { Id, Instant } from '../common/values.ts';

export const BatchedReading = z.tuple([Id.describe('Sensor'), z.string().describe('Kind'), z.number()]);
export type BatchedReading = z.infer<typeof BatchedReading>;

const raw = {
  sequence: z.int().describe('Its place in the uplink stream'),
  arrivalMicros: z.int().describe('When the broker received it, in Unix microseconds'),
};

export const BatchedUplink = z.object({
  ...raw,
  type: z.literal('uplink'),
  gatewayId: Id,
  online: z.boolean().describe('False for a last will'),
  readings: z.array(BatchedReading),
  piece: z.int().optional().describe('Counts from 0, if the uplink is too large for one batch'),
});
export type BatchedUplink = z.infer<typeof BatchedUplink>;

/** Says that everything which arrived before it has been passed on. Only ticks advance timers. */
export const BatchedTick = z.object({ ...raw, type: z.literal('tick') });

export const BatchEntry = z.discriminatedUnion('type', [BatchedUplink, BatchedTick]);
export type BatchEntry = z.infer<typeof BatchEntry>;

export const ReadingBatch = z.object({
  uplinkStreamCreatedAt: Instant.describe('Sequences restart when the stream is created anew'),
  entries: z.array(BatchEntry),
});
export type ReadingBatch = z.infer<typeof ReadingBatch>;

/** Checks a batch's envelope only: telemetry wrote the entries, and a parse per reading is too dear. */
export const TrustedReadingBatch = ReadingBatch.extend({
  entries: z.custom<BatchEntry[]>(Array.isArray),
});

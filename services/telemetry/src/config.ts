import { limit, MEBIBYTE, StatefulConfig } from '@valvur/kit';
import { z } from 'zod';

export const TelemetryConfig = StatefulConfig.extend({
  TELEMETRY_ROLE: z.enum(['ingest', 'api', 'both']).default('both'),
  MAX_MESSAGE_BYTES: limit(256 * 1024),
  MAX_MESSAGE_DEPTH: limit(16),
  MAX_READINGS_PER_MESSAGE: limit(10_000),
  MAX_SENSORS_PER_GATEWAY: limit(1_000),
  MAX_KINDS_PER_SENSOR: limit(64),
  UPLINK_STREAM_BYTES: limit(1024 * MEBIBYTE).describe('The backlog that NATS keeps; the oldest goes first'),
  BATCH_STREAM_BYTES: limit(1024 * MEBIBYTE).describe('The same, for batches on their way to alerts'),
  RETAINED_STREAM_BYTES: limit(64 * MEBIBYTE).describe("All gateways' retained MQTT messages"),
});
export type TelemetryConfig = z.infer<typeof TelemetryConfig>;

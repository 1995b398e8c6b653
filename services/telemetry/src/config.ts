import { limit, MEBIBYTE, StatefulConfig } from '@valvur/kit';
import { z } from 'zod';
import { DEFAULT_LIMITS } from './decoding/limits.ts';

export const TelemetryConfig = StatefulConfig.extend({
  TELEMETRY_ROLE: z
    .enum(['ingest', 'api', 'both'])
    .default('both')
    .describe('Whether it takes readings in, answers queries, or both'),
  CANARY_SECONDS: limit(30).describe('How often a canary reading sets out through each partition'),
  MAX_MESSAGE_BYTES: limit(DEFAULT_LIMITS.maxMessageBytes).describe('Of a gateway message'),
  MAX_DEVICE_LIST_BYTES: limit(DEFAULT_LIMITS.maxDeviceListBytes).describe(
    "For Zigbee2MQTT's `bridge/devices`",
  ),
  MAX_MESSAGE_DEPTH: limit(DEFAULT_LIMITS.maxDepth).describe('Levels of its JSON'),
  MAX_READINGS_PER_MESSAGE: limit(DEFAULT_LIMITS.maxReadings).describe(
    'A message with more is refused whole',
  ),
  MAX_SENSORS_PER_GATEWAY: limit(1_000).describe('Readings of any more are rejected'),
  MAX_KINDS_PER_SENSOR: limit(64).describe('Readings of any more are rejected'),
  MAX_MESSAGES_PER_SECOND: limit(50).describe('Of one gateway, sustained'),
  MAX_MESSAGE_BURST: limit(3_000).describe('How many it may send at once after a quiet time'),
  FLOOD_MESSAGES: limit(10_000).describe("With so many dropped and no minute's pause, it is turned away"),
  UPLINK_STREAM_BYTES: limit(1024 * MEBIBYTE).describe('The backlog that NATS keeps; the oldest goes first'),
  BATCH_STREAM_BYTES: limit(1024 * MEBIBYTE).describe('The same, for batches on their way to alerts'),
  RETAINED_STREAM_BYTES: limit(64 * MEBIBYTE).describe(
    "All gateways' retained MQTT messages, and each of the broker's MQTT queues",
  ),
});
export type TelemetryConfig = z.infer<typeof TelemetryConfig>;

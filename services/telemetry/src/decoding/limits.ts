import { MAX_DEVICE_LIST_BYTES, MAX_MESSAGE_BYTES } from '@valvur/contracts';

/** What applies to a gateway's message unless telemetry is configured otherwise. */
export const DEFAULT_LIMITS = {
  maxMessageBytes: MAX_MESSAGE_BYTES,
  maxDeviceListBytes: MAX_DEVICE_LIST_BYTES,
  maxDepth: 16,
  maxReadings: 10_000,
} as const;

import { type Dialect, DIALECT_ROOTS, DIALECTS, isPrintable } from '@valvur/contracts';
import type { TelemetryConfig } from '../config.ts';
import { decode } from '../decoding/decode.ts';
import { Decoded, type ZigbeeDevice } from '../decoding/decoded.ts';
import type { RawUplink } from './raw-message.ts';

export type MessageLimits = Pick<
  TelemetryConfig,
  'MAX_MESSAGE_BYTES' | 'MAX_DEVICE_LIST_BYTES' | 'MAX_MESSAGE_DEPTH' | 'MAX_READINGS_PER_MESSAGE'
>;

const DEVICE_LIST_TOPIC = /^zigbee2mqtt\/[^/]+\/bridge\/devices$/;
const CODE_LEVEL = /\/[^/]*/;

const TOPIC_STARTS = DIALECTS.flatMap((dialect) =>
  DIALECT_ROOTS[dialect].map((root) => ({ start: `${root}/`, dialect })),
);

const utf8 = new TextDecoder();

export function dialectOf(topic: string): Dialect {
  return TOPIC_STARTS.find(({ start }) => topic.startsWith(start))?.dialect ?? 'tasmota';
}

export function sizeLimitOf(topic: string, limits: MessageLimits): number {
  return DEVICE_LIST_TOPIC.test(topic) ? limits.MAX_DEVICE_LIST_BYTES : limits.MAX_MESSAGE_BYTES;
}

export function decodeUplink(
  { topic, body, arrivalMicros }: Pick<RawUplink, 'topic' | 'body' | 'arrivalMicros'>,
  limits: MessageLimits,
  zigbeeDevices?: ReadonlyMap<string, ZigbeeDevice>,
): Decoded {
  if (topic === '' || !isPrintable(topic)) return Decoded.rejecting('bad_topic');
  if (body.length > limits.MAX_MESSAGE_BYTES && body.length > sizeLimitOf(topic, limits)) {
    return Decoded.rejecting('too_large');
  }
  const dialect = dialectOf(topic);
  return decode(
    dialect,
    dialect === 'zigbee2mqtt' ? topic.replace(CODE_LEVEL, '') : topic,
    utf8.decode(body),
    {
      maxDepth: limits.MAX_MESSAGE_DEPTH,
      maxReadings: limits.MAX_READINGS_PER_MESSAGE,
      arrivalMicros,
      zigbeeDevices,
    },
  );
}

import type { Dialect } from '@valvur/contracts';
import { Decoded, type DecodingContext } from './decoded.ts';
import { decodeTasmota } from './tasmota/tasmota.ts';

/** Decodes one message, and never throws. A Zigbee2MQTT topic begins with `zigbee2mqtt/`, without the gateway's code. */
export function decode(dialect: Dialect, topic: string, payload: string, context: DecodingContext): Decoded {
  return dialect === 'tasmota' ? decodeTasmota(topic.split('/').at(-1) ?? '', payload, context) : new Decoded();
}

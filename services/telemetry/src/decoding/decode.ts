import type { Dialect } from '@valvur/contracts';
import { Decoded, type DecodingContext } from './decoded.ts';
import { decodeSenml } from './senml/senml.ts';
import { decodeTasmota } from './tasmota/tasmota.ts';
import { decodeZigbee2Mqtt } from './zigbee2mqtt/zigbee2mqtt.ts';

type Decoder = (topic: string, payload: string, context: DecodingContext) => Decoded;

const DECODERS: Record<Dialect, Decoder> = {
  tasmota: decodeTasmota,
  zigbee2mqtt: decodeZigbee2Mqtt,
  senml: (_topic, payload, context) => decodeSenml(payload, context),
};

/** Decodes one message, and never throws. A Zigbee2MQTT topic begins with `zigbee2mqtt/`, without the gateway's code. */
export function decode(dialect: Dialect, topic: string, payload: string, context: DecodingContext): Decoded {
  const decoded = DECODERS[dialect](topic, payload, context);
  return decoded.readings.length > context.maxReadings ? Decoded.rejecting('too_many_readings') : decoded;
}

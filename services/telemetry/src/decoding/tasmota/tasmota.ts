import { Decoded, type DecodingLimits } from '../decoded.ts';
import { isDeeperThan, isObject } from '../json.ts';
import { parseLenientJson } from './lenient-json.ts';
import { decodeWired } from './wired-sensors.ts';
import { decodeZigbee } from './zigbee-reports.ts';

const PRESENCE_WORDS = new Map([
  ['online', true],
  ['offline', false],
]);

/** Users arrange topics freely, so only the last level tells what a message is. */
export function decodeTasmota(lastLevel: string, payload: string, limits: DecodingLimits): Decoded {
  switch (lastLevel) {
    case 'SENSOR':
    case 'ZbReceived':
      return decodeSensorMessage(payload, limits);
    case 'LWT':
      return decodePresence(payload);
    default:
      return new Decoded();
  }
}

function decodePresence(payload: string): Decoded {
  const decoded = new Decoded();
  decoded.facts.online = PRESENCE_WORDS.get(payload.trim().toLowerCase());
  return decoded;
}

function decodeSensorMessage(payload: string, limits: DecodingLimits): Decoded {
  const decoded = new Decoded();
  // An empty message clears a retained one.
  if (payload === '') return decoded;

  const message = parseLenientJson(payload);
  if (message === undefined) return Decoded.rejecting('not_json');
  if (!isObject(message)) return Decoded.rejecting('not_an_object');
  if (isDeeperThan(message, limits.maxDepth)) return Decoded.rejecting('too_deep');

  if (!decodeZigbee('', message, decoded)) {
    for (const [name, entry] of Object.entries(message)) {
      if (!decodeZigbee(name, entry, decoded)) decodeWired(name, entry, message, decoded);
    }
  }
  return decoded.readings.length > limits.maxReadings ? Decoded.rejecting('too_many_readings') : decoded;
}

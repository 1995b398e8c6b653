import { Decoded, type DecodingContext, sensorRef } from '../decoded.ts';
import { decodePresence, noteText, presenceOf } from '../facts.ts';
import { faultOfBody, isObject, type JsonObject, parseJson } from '../json.ts';
import { decodeDeviceList } from './device-list.ts';
import { decodeDeviceState } from './device-state.ts';

const COMMAND_TOPIC = /^bridge\/request(\/|$)|\/[gs]et(\/|$)/;
const AVAILABILITY = '/availability';

const BRIDGE_DECODERS = new Map<string, (payload: string) => Decoded>([
  ['bridge/info', decodeBridgeInfo],
  ['bridge/devices', decodeDeviceList],
]);

/** The topic's first level is the base topic. */
export function decodeZigbee2Mqtt(topic: string, payload: string, context: DecodingContext): Decoded {
  const path = topic.slice(topic.indexOf('/') + 1);
  if (COMMAND_TOPIC.test(path)) return Decoded.lifeless();
  if (path === 'bridge/state') return decodePresence(stateWordOf(payload));

  // An empty message clears a retained one, as after a rename.
  if (payload === '') return new Decoded();
  if (path.startsWith('bridge/')) return BRIDGE_DECODERS.get(path)?.(payload) ?? new Decoded();
  if (path.endsWith(AVAILABILITY)) return decodeAvailability(path.slice(0, -AVAILABILITY.length), payload);
  // In attribute output mode, each value is also sent bare on `<name>/<property>`.
  if (path.includes('/') && !payload.trimStart().startsWith('{')) return new Decoded();

  const body = parseJson(payload);
  const fault = faultOfBody(body, context.maxDepth);
  if (fault) return Decoded.rejecting(fault);
  return decodeDeviceState(path, body as JsonObject, context.zigbeeDevices?.get(path)?.units);
}

/** Version 1 sends the word bare. */
function stateWordOf(payload: string): unknown {
  const body = parseJson(payload);
  return isObject(body) ? body['state'] : payload;
}

function decodeAvailability(name: string, payload: string): Decoded {
  const decoded = new Decoded();
  decoded.add(sensorRef('zigbee2mqtt', name), 'Connection', presenceOf(stateWordOf(payload)));
  return decoded;
}

/** Its depth is not limited: it holds the settings' whole schema, which is never walked. */
function decodeBridgeInfo(payload: string): Decoded {
  const info = parseJson(payload);
  if (!isObject(info)) return Decoded.rejecting(info === undefined ? 'not_json' : 'not_an_object');

  const decoded = new Decoded();
  noteText('version', info['version'], decoded);
  if (isObject(info['coordinator'])) noteText('module', info['coordinator']['type'], decoded);
  return decoded;
}

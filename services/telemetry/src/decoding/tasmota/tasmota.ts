import { Decoded, type DecodingLimits } from '../decoded.ts';
import { decodePresence } from '../facts.ts';
import { faultOfBody, isObject, type JsonObject } from '../json.ts';
import { noteBoot, noteFirmware, noteNetwork, noteState } from './gateway-facts.ts';
import { parseLenientJson } from './lenient-json.ts';
import { decodeRelay, decodeSwitches, RELAY } from './switches.ts';
import { decodeFlatEnergy, decodeWired } from './wired-sensors.ts';
import { decodeZigbee } from './zigbee-reports.ts';

type BodyDecoder = (body: JsonObject, into: Decoded) => void;

const COMMAND_TOPIC = /(^|\/)cmnd(\/|$)/;
const STATUS = /^STATUS\d*$/;

const STATUS_SECTIONS = new Map<string, BodyDecoder>([
  ['StatusPRM', noteBoot],
  ['StatusFWR', noteFirmware],
  ['StatusNET', noteNetwork],
  ['StatusSNS', decodeSensors],
  ['StatusSTS', decodeState],
]);

const BODY_DECODERS = new Map<string, BodyDecoder>([
  ['SENSOR', decodeSensors],
  ['ZbReceived', decodeSensors],
  ['ENERGY', decodeFlatEnergy],
  ['STATE', decodeState],
  ['RESULT', decodeResult],
  ['INFO1', unwrapping('Info1', noteFirmware)],
  ['INFO2', unwrapping('Info2', noteNetwork)],
  ['INFO3', unwrapping('Info3', noteBoot)],
]);

/** Users arrange topics freely, so only the last level tells what a message is. */
export function decodeTasmota(topic: string, payload: string, limits: DecodingLimits): Decoded {
  if (COMMAND_TOPIC.test(topic)) return Decoded.lifeless();
  const lastLevel = topic.slice(topic.lastIndexOf('/') + 1);
  if (lastLevel === 'LWT') return decodePresence(payload);

  const decoded = new Decoded();
  // An empty message clears a retained one.
  if (payload === '') return decoded;

  const decodeBody = bodyDecoderOf(lastLevel, payload);
  if (decodeBody) {
    const body = parseLenientJson(payload);
    const fault = faultOfBody(body, limits.maxDepth);
    if (fault) return Decoded.rejecting(fault);
    decodeBody(body as JsonObject, decoded);
  } else if (RELAY.test(lastLevel)) {
    decodeRelay(lastLevel, payload.trim(), decoded);
  }
  return decoded;
}

function bodyDecoderOf(lastLevel: string, payload: string): BodyDecoder | undefined {
  const decodeBody = BODY_DECODERS.get(lastLevel);
  if (decodeBody) return decodeBody;
  if (STATUS.test(lastLevel)) return decodeStatus;
  // With SetOption4 a command's reply comes on a topic of the command's name.
  return RELAY.test(lastLevel) && payload.startsWith('{') ? decodeSwitches : undefined;
}

/** Older firmware sends the body bare. */
function unwrapping(wrapper: string, decodeBody: BodyDecoder): BodyDecoder {
  return (body, into) => decodeBody(isObject(body[wrapper]) ? body[wrapper] : body, into);
}

/** The sections' names tell more than the topic's number, and `STATUS0` holds them all. */
function decodeStatus(body: JsonObject, into: Decoded): void {
  for (const name in body) {
    const section = body[name];
    if (isObject(section)) STATUS_SECTIONS.get(name)?.(section, into);
  }
}

function decodeState(body: JsonObject, into: Decoded): void {
  noteState(body, into);
  decodeSwitches(body, into);
}

/** Any command's reply comes here, so a number is a setting unless it is in a Zigbee report. */
function decodeResult(body: JsonObject, into: Decoded): void {
  if (!decodeZigbee('', body, into)) decodeState(body, into);
}

function decodeSensors(body: JsonObject, into: Decoded): void {
  if (typeof body['Device'] === 'string') {
    decodeZigbee('', body, into);
    return;
  }
  for (const name in body) {
    if (!decodeZigbee(name, body[name], into)) decodeWired(name, body, into);
  }
}

import { type Decoded, sensorRef } from '../decoded.ts';
import { isObject, type JsonObject } from '../json.ts';

export const RELAY = /^POWER([1-9]\d*)?$/;
export const SWITCH_INPUT = /^Switch\d+$/;

export function decodeSwitches(body: JsonObject, into: Decoded): void {
  for (const name in body) {
    if (RELAY.test(name)) decodeRelay(name, body[name], into);
    else if (SWITCH_INPUT.test(name)) decodeSwitchInput(name, body[name], into);
  }
}

export function decodeRelay(name: string, state: unknown, into: Decoded): void {
  into.add(sensorRef('tasmota', name === 'POWER' ? 'POWER1' : name), 'Switch', state);
}

/** An input that is detached from its relay (SetOption114) reports `{"Action":"ON"}`. */
export function decodeSwitchInput(name: string, state: unknown, into: Decoded): void {
  into.add(sensorRef('tasmota', name), 'Switch', isObject(state) ? state['Action'] : state);
}

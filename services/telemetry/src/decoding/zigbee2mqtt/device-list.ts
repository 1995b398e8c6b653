import { Decoded, isUsableName, type ZigbeeDevice } from '../decoded.ts';
import { isObject, type JsonObject, parseJson } from '../json.ts';

/** Well above what one Zigbee network, or one device, has. */
const MAX_DEVICES = 2000;
const MAX_UNITS_PER_DEVICE = 200;

/** Its depth is not limited, since only two levels of each definition are read. */
export function decodeDeviceList(payload: string): Decoded {
  const list = parseJson(payload);
  if (!Array.isArray(list)) return Decoded.rejecting(list === undefined ? 'not_json' : 'not_an_object');

  const decoded = new Decoded();
  decoded.zigbeeDevices = objectsIn(list).slice(0, MAX_DEVICES).flatMap(deviceOf);
  return decoded;
}

function deviceOf({
  ieee_address: address,
  friendly_name: name,
  type,
  definition,
}: JsonObject): ZigbeeDevice[] {
  if (type === 'Coordinator' || !isName(address) || !isName(name)) return [];
  return [{ address, name, units: isObject(definition) ? unitsOf(definition) : {} }];
}

function unitsOf(definition: JsonObject): Record<string, string> {
  const units = objectsIn(definition['exposes'])
    // A light or a thermostat groups plain properties; a group with a property of its own is a nested object.
    .flatMap((exposed) => (exposed['property'] === undefined ? objectsIn(exposed['features']) : [exposed]))
    .flatMap(({ property, unit }) => (isName(property) && isName(unit) ? [[property, unit] as const] : []));
  return Object.fromEntries(units.slice(0, MAX_UNITS_PER_DEVICE));
}

function objectsIn(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

function isName(value: unknown): value is string {
  return typeof value === 'string' && isUsableName(value);
}

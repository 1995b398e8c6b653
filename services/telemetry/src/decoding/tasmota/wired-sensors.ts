import { READING_KINDS } from '@valvur/contracts';
import type { Decoded, SensorRef } from '../decoded.ts';
import { isObject, type JsonObject } from '../json.ts';

type Conversion = (value: number) => number;

const RENAMED_KINDS = new Map([
  ['Illuminance', 'LightIntensity'],
  ['CarbonDioxide', 'CO2'],
]);

/** Objects in which each numbered field is a sensor of its own. */
const INPUT_BANKS = new Map([
  ['COUNTER', { field: /^C\d+$/, kind: 'Counter' }],
  ['ANALOG', { field: /^A\d+$/, kind: 'Analog' }],
]);

const SWITCH_INPUT = /^Switch\d+$/;

const HECTOPASCALS_PER = new Map<unknown, number>([
  ['mmHg', 1.333224],
  ['inHg', 33.8639],
]);

const fromFahrenheit: Conversion = (degrees) => ((degrees - 32) * 5) / 9;
const fromWattHours: Conversion = (wattHours) => wattHours / 1000;

/** Decodes one top-level entry of a SENSOR message, which also states the units. */
export function decodeWired(name: string, entry: unknown, message: JsonObject, into: Decoded): void {
  if (SWITCH_INPUT.test(name)) into.add({ key: name, name }, 'Switch', entry);
  else if (isObject(entry)) decodeSensor(name, entry, message, into);
}

function decodeSensor(name: string, fields: JsonObject, message: JsonObject, into: Decoded): void {
  // Probes are renumbered when one fails, so their id is the key.
  const id = fields['Id'] ?? fields['Address'];
  const sensor = { key: typeof id === 'string' ? id : name, name };
  const bank = INPUT_BANKS.get(name);

  for (const [field, raw] of Object.entries(fields)) {
    if (field === 'Id' || field === 'Address') continue;
    if (isObject(raw)) {
      decodeSensor(`${name}.${field}`, raw, message, into);
    } else if (bank?.field.test(field)) {
      into.add(partOf(sensor, field), bank.kind, raw);
    } else {
      decodeField(sensor, kindOf(name, field), raw, message, into);
    }
  }
}

function decodeField(
  sensor: SensorRef,
  kind: string,
  raw: unknown,
  message: JsonObject,
  into: Decoded,
): void {
  const convert = conversionOf(kind, message);
  if (Array.isArray(raw)) {
    raw.forEach((value, index) => into.add(partOf(sensor, index + 1), kind, value, convert));
  } else if (typeof raw === 'number' || READING_KINDS.has(kind)) {
    // Other text, such as `TotalStartTime`, describes the sensor and is no failed reading.
    into.add(sensor, kind, raw, convert);
  }
}

function kindOf(sensorName: string, field: string): string {
  if (sensorName === 'ESP32' && field === 'Temperature') return 'cpuTemperature';
  // A wired sensor's CO is a concentration; the catalogue's is a detector's alarm state.
  if (field === 'CO') return 'CarbonMonoxide';
  // So is its Gas a resistance in kΩ (BME680).
  if (field === 'Gas') return 'GasResistance';
  return RENAMED_KINDS.get(field) ?? field;
}

function conversionOf(kind: string, message: JsonObject): Conversion | undefined {
  switch (kind) {
    case 'Temperature':
    case 'DewPoint':
    case 'cpuTemperature':
      return message['TempUnit'] === 'F' ? fromFahrenheit : undefined;
    case 'Pressure':
    case 'SeaPressure': {
      const factor = HECTOPASCALS_PER.get(message['PressureUnit']);
      return factor === undefined ? undefined : (pressure) => pressure * factor;
    }
    case 'Period':
      return fromWattHours;
    default:
      return undefined;
  }
}

function partOf({ key, name }: SensorRef, part: string | number): SensorRef {
  return { key: `${key}.${part}`, name: `${name}.${part}` };
}

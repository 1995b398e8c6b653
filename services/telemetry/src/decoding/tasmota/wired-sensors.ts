import { READING_KINDS } from '@valvur/contracts';
import { type Decoded, partOf, type SensorRef, sensorRef } from '../decoded.ts';
import { isObject, type JsonObject } from '../json.ts';
import { type Conversion, DISTANCE_UNITS, fromFahrenheit, fromMilli, PRESSURE_UNITS } from '../units.ts';
import { decodeSwitchInput, SWITCH_INPUT } from './switches.ts';

const RENAMED_KINDS = new Map([
  ['Illuminance', 'LightIntensity'],
  ['CarbonDioxide', 'CO2'],
  // Here these are a concentration and a resistance; the catalogue's are detectors' alarm states.
  ['CO', 'CarbonMonoxide'],
  ['Gas', 'GasResistance'],
]);

/** Objects in which each numbered field is a sensor of its own, and the kind by the field's stem. */
const INPUT_BANKS = new Map([
  ['COUNTER', new Map([['C', 'Counter']])],
  [
    'ANALOG',
    new Map([
      ['A', 'Analog'],
      ['Temperature', 'Temperature'],
      ['Illuminance', 'LightIntensity'],
    ]),
  ],
]);
const NUMBERED_FIELD = /^([A-Za-z]+)\d+$/;

const NOT_A_READING = new Set(['Id', 'Address', 'Time', 'Epoch']);
const IN_TEMPERATURE_UNIT = /(Temperature|DewPoint|HeatIndex|OBJTMP|AMBTMP)\d*$/;

const ONE_WIRE_PROBE = /^DS18/i;
const POWER_UP_CELSIUS = 85;

/** For values that a rule or a script has put beside the sensors' objects. */
const LOOSE_VALUES = sensorRef('tasmota', 'SENSOR');

/** Decodes one top-level entry of a SENSOR message, which also states the units. */
export function decodeWired(name: string, message: JsonObject, into: Decoded): void {
  const entry = message[name];
  if (SWITCH_INPUT.test(name)) decodeSwitchInput(name, entry, into);
  else if (isObject(entry)) decodeSensor(name, entry, message, into);
  else if (typeof entry === 'number' && !NOT_A_READING.has(name)) {
    decodeValue(LOOSE_VALUES, kindOf('', name), entry, message, into);
  }
}

/** The oldest firmware gives energy a topic of its own. */
export function decodeFlatEnergy(message: JsonObject, into: Decoded): void {
  decodeSensor('ENERGY', message, message, into);
}

function decodeSensor(name: string, fields: JsonObject, message: JsonObject, into: Decoded): void {
  const sensor = sensorRef('tasmota', idOf(fields) ?? name, name);
  const bank = INPUT_BANKS.get(name);

  for (const field in fields) {
    if (NOT_A_READING.has(field)) continue;
    const raw = fields[field];
    const inputKind = bank?.get(NUMBERED_FIELD.exec(field)?.[1] ?? '');

    if (isObject(raw)) decodeSensor(`${name}.${field}`, raw, message, into);
    else if (inputKind) decodeValue(partOf(sensor, field), inputKind, raw, message, into);
    else if (Array.isArray(raw)) decodeChannels(sensor, kindOf(name, field), raw, message, into);
    else decodeValue(sensor, kindOf(name, field), raw, message, into);
  }
}

/** Probes are renumbered when one fails, so their id is the key. */
function idOf(fields: JsonObject): string | undefined {
  const id = fields['Id'] ?? fields['Address'];
  if (typeof id === 'number') return String(id);
  return typeof id === 'string' && id !== '' ? id : undefined;
}

function decodeChannels(
  sensor: SensorRef,
  kind: string,
  values: unknown[],
  message: JsonObject,
  into: Decoded,
): void {
  values.forEach((raw, index) => decodeValue(partOf(sensor, index + 1), kind, raw, message, into));
}

function decodeValue(
  sensor: SensorRef,
  kind: string,
  raw: unknown,
  message: JsonObject,
  into: Decoded,
): void {
  // Other text, such as `TotalStartTime`, describes the sensor and is no failed reading.
  if (typeof raw !== 'number' && !READING_KINDS.has(kind)) return;

  const reading = into.add(sensor, kind, raw, conversionOf(sensor, kind, message));
  if (reading?.value === POWER_UP_CELSIUS && kind === 'Temperature' && ONE_WIRE_PROBE.test(sensor.name)) {
    reading.doubtful = true;
  }
}

function kindOf(sensorName: string, field: string): string {
  if (sensorName === 'ESP32' && field === 'Temperature') return 'cpuTemperature';
  return RENAMED_KINDS.get(field) ?? field;
}

function conversionOf(sensor: SensorRef, kind: string, message: JsonObject): Conversion | undefined {
  switch (kind) {
    case 'Pressure':
    case 'SeaPressure': {
      const unit = message['PressureUnit'];
      return typeof unit === 'string' ? PRESSURE_UNITS.get(unit) : undefined;
    }
    case 'Period':
      return fromMilli;
    case 'Distance':
      // A lightning detector.
      return sensor.name === 'AS3935' ? DISTANCE_UNITS.get('km') : undefined;
    default:
      return message['TempUnit'] === 'F' && IN_TEMPERATURE_UNIT.test(kind) ? fromFahrenheit : undefined;
  }
}

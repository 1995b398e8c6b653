import { READING_KINDS, ZONE_STATUS } from '@valvur/contracts';
import { type Decoded, partOf, type SensorRef, sensorRef } from '../decoded.ts';
import { isObject, type JsonObject } from '../json.ts';
import { isDescription, isKnownAttribute, RENAMED_ATTRIBUTES } from './zigbee-attributes.ts';

const SHORT_ADDRESS = /^0x[\dA-F]{4}$/i;
const HEX_NUMBER = /^0x[\dA-F]{1,12}$/i;
const ENDPOINT_SUFFIX = /^(\D+)([1-9]\d{0,2})$/;

/** A raw command beside `Power` marks a remote's button press. Tuya's cluster also reports states by command. */
const REMOTE_COMMAND = /^0006[!<?]|^(?!EF00)[\dA-F]{4}!/;

/** These name a device, but tell of the network: a `Total` in them counts neighbours or bindings. */
const NETWORK_REPLIES = new Set([
  'ZbMap',
  'ZbBindState',
  'ZbBind',
  'ZbUnbind',
  'ZbState',
  'ZbParent',
  'ZbRoute',
]);

const TAMPER_BIT = 4;
/** Failing sensors report this or lower. */
const FAULT_CELSIUS = -100;
const MAX_BATTERY_VOLTS = 30;
const NOMINAL_MAINS_VOLTS = 230;
const MAX_PLUG_AMPERES = 16;

interface Report {
  sensor: SensorRef;
  attributes: JsonObject;
  endpoint: number;
  /** Worked out when first needed. */
  isButtonPress?: boolean;
}

/** Decodes the reports in `entry`, however the gateway's options nest them. False if it holds none. */
export function decodeZigbee(name: string, entry: unknown, into: Decoded): boolean {
  if (typeof entry !== 'object' || entry === null) return false;
  if (NETWORK_REPLIES.has(name)) return true;

  if (isObject(entry)) {
    const address = entry['Device'] ?? (SHORT_ADDRESS.test(name) ? name : undefined);
    if (typeof address === 'string') {
      decodeReport(address, entry, into);
      return true;
    }
  }
  let isZigbee = name === 'ZbReceived';
  for (const child in entry) {
    if (decodeZigbee(child, (entry as JsonObject)[child], into)) isZigbee = true;
  }
  return isZigbee;
}

function decodeReport(address: string, attributes: JsonObject, into: Decoded): void {
  const { Name: name, Endpoint: endpoint } = attributes;
  const report: Report = {
    sensor: sensorRef('tasmota-zigbee', address, typeof name === 'string' ? name.trim() : address),
    attributes,
    endpoint: typeof endpoint === 'number' && Number.isInteger(endpoint) ? endpoint : 1,
  };

  for (const attribute in attributes) {
    const raw = attributes[attribute];
    // SetOption101 appends the endpoint, sometimes beside the plain attribute.
    const suffixed = isKnownAttribute(attribute) ? null : ENDPOINT_SUFFIX.exec(attribute);
    const plain = suffixed?.[1] ?? attribute;
    const from = Number(suffixed?.[2]);

    if (from === report.endpoint && Object.hasOwn(attributes, plain)) continue;
    if (plain === 'Power' && suffixed) decodeSwitch(report, from, raw, into);
    else
      decodeAttribute(
        report,
        from === report.endpoint && isKnownAttribute(plain) ? plain : attribute,
        raw,
        into,
      );
  }
}

function decodeAttribute(report: Report, attribute: string, raw: unknown, into: Decoded): void {
  const { sensor, attributes } = report;
  const kind = RENAMED_ATTRIBUTES.get(attribute) ?? attribute;

  switch (kind) {
    case 'Switch':
      decodeSwitch(report, report.endpoint, raw, into);
      break;
    case ZONE_STATUS:
      if (attribute === ZONE_STATUS || attributes[ZONE_STATUS] === undefined)
        decodeZoneStatus(sensor, raw, into);
      break;
    case 'Tamper':
      if (attributeOf(report, ZONE_STATUS) === undefined && attributeOf(report, 'ZoneStatus') === undefined) {
        into.add(sensor, kind, raw);
      }
      break;
    case 'Temperature':
      if (typeof raw === 'number' && raw <= FAULT_CELSIUS) into.reject(sensor, kind, 'out_of_range');
      else into.add(sensor, kind, raw);
      break;
    case 'BatteryVoltage': {
      const isMains = attribute === 'Voltage' && typeof raw === 'number' && raw > MAX_BATTERY_VOLTS;
      into.add(sensor, isMains ? 'Voltage' : kind, raw);
      break;
    }
    case 'RMSCurrent':
      into.add(sensor, kind, typeof raw === 'number' && isMilliamperes(raw, report) ? raw / 1000 : raw);
      break;
    case 'CurrentSummationDelivered':
      // Its unit is the vendor's, so it is not `Total`.
      into.add(sensor, kind, typeof raw === 'string' && HEX_NUMBER.test(raw) ? Number(raw) : raw);
      break;
    default:
      if (READING_KINDS.has(kind) || (typeof raw === 'number' && !isDescription(kind)))
        into.add(sensor, kind, raw);
  }
}

function attributeOf({ attributes, endpoint }: Report, name: string): unknown {
  return attributes[name] ?? attributes[`${name}${endpoint}`];
}

function decodeSwitch(report: Report, endpoint: number, raw: unknown, into: Decoded): void {
  report.isButtonPress ??= Object.keys(report.attributes).some((attribute) => REMOTE_COMMAND.test(attribute));
  if (!report.isButtonPress)
    into.add(endpoint > 1 ? partOf(report.sensor, endpoint) : report.sensor, 'Switch', raw);
}

/** `Tamper` is sent only when set, so its end has to be read from the bit field. */
function decodeZoneStatus(sensor: SensorRef, raw: unknown, into: Decoded): void {
  const status = into.add(sensor, ZONE_STATUS, raw);
  if (status) into.add(sensor, 'Tamper', (status.value & TAMPER_BIT) !== 0);
}

/** Until the gateway has learnt a plug's divisors it passes on whole milliamperes. */
function isMilliamperes(current: number, report: Report): boolean {
  if (!Number.isInteger(current)) return false;
  if (current > 100) return true;

  const watts = attributeOf(report, 'ActivePower');
  if (typeof watts !== 'number') return current > MAX_PLUG_AMPERES;
  const reportedVolts = attributeOf(report, 'RMSVoltage');
  const volts = typeof reportedVolts === 'number' && reportedVolts > 0 ? reportedVolts : NOMINAL_MAINS_VOLTS;
  // The two readings differ a thousandfold, so even a poor power factor cannot confuse them.
  return Math.abs(watts) / volts < current / 30;
}

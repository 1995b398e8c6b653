import { READING_KINDS } from '@valvur/contracts';
import type { Decoded, SensorRef } from '../decoded.ts';
import { isObject, type JsonObject } from '../json.ts';

const SHORT_ADDRESS = /^0x[\dA-F]{4}$/i;

/** A raw on/off command beside `Power` marks a remote's button press, not a state. */
const ON_OFF_COMMAND = /^0006[!<]/;

const RENAMED_KINDS = new Map([
  ['Fire', 'Smoke'],
  ['Reachable', 'Connection'],
  ['ZoneStatus', 'ZoneStatusChange'],
  ['Voltage', 'BatteryVoltage'],
  ['Battery', 'BatteryPercentage'],
]);

/** Numbers that address or describe the report, or repeat another field. */
const NOT_A_READING = /^(Endpoint|Group|ZoneStatusChangeZone|ZoneType|Power\d+|[\dA-F]{4}\W.*)$/;

const TAMPER_BIT = 4;

/** Failing sensors report -100 °C or lower. */
const FAULT_TEMPERATURE = -100;

/** Decodes the reports in `entry`, however the gateway's options nest them. False if it holds none. */
export function decodeZigbee(name: string, entry: unknown, into: Decoded): boolean {
  if (!isObject(entry)) return false;

  const address = entry['Device'] ?? (SHORT_ADDRESS.test(name) ? name : undefined);
  if (typeof address === 'string') {
    decodeReport(
      { key: address, name: typeof entry['Name'] === 'string' ? entry['Name'].trim() : address },
      entry,
      into,
    );
    return true;
  }
  if (name !== 'ZbReceived') return false;
  for (const [child, report] of Object.entries(entry)) decodeZigbee(child, report, into);
  return true;
}

function decodeReport(sensor: SensorRef, report: JsonObject, into: Decoded): void {
  for (const [attribute, raw] of Object.entries(report)) {
    const kind = RENAMED_KINDS.get(attribute) ?? attribute;
    if (kind === 'Power') {
      decodeSwitch(sensor, report, into);
    } else if (kind === 'Temperature' && typeof raw === 'number' && raw <= FAULT_TEMPERATURE) {
      into.rejected.push('out_of_range');
    } else if (kind === 'RMSCurrent') {
      into.add(sensor, kind, raw, (current) => toAmperes(current, report));
    } else if (READING_KINDS.has(kind) || (typeof raw === 'number' && !NOT_A_READING.test(kind))) {
      into.add(sensor, kind, raw);
    }
  }

  // `Tamper` is sent only when set, so its end has to be read from the bit field.
  const zoneStatus = report['ZoneStatusChange'] ?? report['ZoneStatus'];
  if (typeof zoneStatus === 'number' && !('Tamper' in report)) {
    into.add(sensor, 'Tamper', (zoneStatus & TAMPER_BIT) !== 0);
  }
}

function decodeSwitch(sensor: SensorRef, report: JsonObject, into: Decoded): void {
  if (Object.keys(report).some((attribute) => ON_OFF_COMMAND.test(attribute))) return;
  const endpoint = report['Endpoint'];
  const gang = typeof endpoint === 'number' && endpoint > 1 ? `.${endpoint}` : '';
  into.add({ key: sensor.key + gang, name: sensor.name + gang }, 'Switch', report['Power']);
}

/** Until the gateway has learnt a plug's divisors it passes on whole milliamperes. */
function toAmperes(current: number, report: JsonObject): number {
  if (!Number.isInteger(current)) return current;
  if (current > 100) return current / 1000;

  const { ActivePower: watts, RMSVoltage: volts } = report;
  if (typeof watts !== 'number' || typeof volts !== 'number' || volts <= 0) return current;
  // The two readings differ a thousandfold, so even a poor power factor cannot confuse them.
  return Math.abs(watts) / volts < current / 30 ? current / 1000 : current;
}

import { READING_KINDS } from '@valvur/contracts';

export const RENAMED_ATTRIBUTES: ReadonlyMap<string, string> = new Map([
  ['Power', 'Switch'],
  ['Fire', 'Smoke'],
  ['Reachable', 'Connection'],
  ['ZoneStatus', 'ZoneStatusChange'],
  // Old firmware's names
  ['Voltage', 'BatteryVoltage'],
  ['Battery', 'BatteryPercentage'],
  ['EnergyTotal', 'CurrentSummationDelivered'],
]);

/** Numbers that address the report or describe the device. */
const DESCRIPTIONS = new Set([
  'Endpoint',
  'Group',
  'Status',
  'Time',
  'Epoch',
  'LastSeen',
  'LastSeenEpoch',
  'BatteryLastSeenEpoch',
  'PowerSource',
  'PressureScale',
  'ZoneId',
  'ZoneState',
  'ZoneType',
  'ZoneStatusChangeZone',
]);

/** A raw cluster key (`0500<00`), a vendor's undecoded field, or a property of a measurement. */
const TECHNICAL = /^[\dA-F]{4}\W|^Xiaomi_|(Version|Multiplier|Divisor|MeasuredValue|Tolerance)$/;

export function isKnownAttribute(attribute: string): boolean {
  return READING_KINDS.has(attribute) || RENAMED_ATTRIBUTES.has(attribute) || DESCRIPTIONS.has(attribute);
}

export function isDescription(attribute: string): boolean {
  return DESCRIPTIONS.has(attribute) || TECHNICAL.test(attribute);
}

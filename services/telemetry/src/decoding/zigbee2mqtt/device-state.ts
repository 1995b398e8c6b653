import { Decoded, partOf, type SensorRef, sensorRef, type ZigbeeDevice } from '../decoded.ts';
import type { JsonObject } from '../json.ts';
import { isSetting, PROPERTIES, type Property } from './properties.ts';

const CHANNEL_SUFFIX = /_(?:l(\d{1,3})|(left|center|right|top|bottom))$/;

/** Covers and locks have a `state` too, in other words. */
const SWITCH_STATE = /^(on|off)$/i;

/** The device as a whole, or one of its channels. */
interface Channel {
  sensor: SensorRef;
  /** What its properties end in. */
  suffix: string;
}

/** Decodes the flat object in which a device repeats all that is known of it. */
export function decodeDeviceState(name: string, state: JsonObject, units?: ZigbeeDevice['units']): Decoded {
  const decoded = new Decoded();
  const whole = channelOf(sensorRef('zigbee2mqtt', name), '', state);

  for (const key in state) {
    const raw = state[key];
    // Null is a value that the device has not reported yet.
    if (raw === null) continue;

    const channel = PROPERTIES.has(key) ? whole : channelByKey(key, whole, state);
    const plain = channel === whole ? key : key.slice(0, -channel.suffix.length);
    const property = PROPERTIES.get(plain);

    if (!property) {
      if (typeof raw === 'number' && !isSetting(plain)) decoded.add(channel.sensor, plain, raw);
    } else if (!givesWay(property, channel, state)) {
      const listedUnit = units && Object.hasOwn(units, key) ? units[key] : undefined;
      decodeProperty(channel.sensor, plain, property, raw, listedUnit, decoded);
    }
  }
  return decoded;
}

function givesWay({ yieldsTo, isRawBeside }: Property, { suffix }: Channel, state: JsonObject): boolean {
  const better = yieldsTo === undefined ? undefined : state[yieldsTo + suffix];
  return better === null ? isRawBeside === true : better !== undefined;
}

function channelByKey(key: string, whole: Channel, state: JsonObject): Channel {
  const match = CHANNEL_SUFFIX.exec(key);
  if (!match) return whole;

  const [suffix, number, side = ''] = match;
  // `state_left` is a channel's, and `time_left` is not.
  if (number === undefined && !PROPERTIES.has(key.slice(0, match.index))) return whole;
  return channelOf(partOf(whole.sensor, number ?? side), suffix, state);
}

function channelOf(sensor: SensorRef, suffix: string, state: JsonObject): Channel {
  const switchProperty = `state${suffix}`;
  if (isSwitchState(state[switchProperty])) sensor.switchProperty = switchProperty;
  return { sensor, suffix };
}

function isSwitchState(raw: unknown): boolean {
  return typeof raw === 'string' && SWITCH_STATE.test(raw);
}

function decodeProperty(
  sensor: SensorRef,
  name: string,
  { kind, units, guessUnit }: Property,
  raw: unknown,
  listedUnit: string | undefined,
  into: Decoded,
): void {
  if (kind === 'Switch') {
    if (isSwitchState(raw)) into.add(sensor, kind, raw);
  } else if (kind === 'Contact') {
    // Zigbee2MQTT says whether the two halves touch; we say whether the door is open.
    const reading = into.add(sensor, kind, raw);
    if (reading) reading.value = 1 - reading.value;
  } else if (!units || typeof raw !== 'number' || (listedUnit === undefined && !guessUnit)) {
    into.add(sensor, kind, raw);
  } else {
    const unit = listedUnit ?? guessUnit?.(raw);
    if (unit === undefined || !units.has(unit)) into.add(sensor, name, raw);
    // Only batteries are measured in millivolts.
    else
      into.add(sensor, kind === 'Voltage' && unit === 'mV' ? 'BatteryVoltage' : kind, raw, units.get(unit));
  }
}

import {
  type Fault,
  type GatewayFacts,
  isPrintable,
  MAX_NAME_LENGTH,
  readingKind,
  type RejectionReason,
  type SensorSource,
} from '@valvur/contracts';

export interface SensorRef {
  /** Unique within its gateway. */
  key: string;
  /** What to call the sensor if it is new. */
  name: string;
  source: SensorSource;
  /** Zigbee2MQTT's name for its on/off state. If that has a suffix, the key's last part is the channel. */
  switchProperty?: string;
}

export interface DecodedReading {
  sensor: SensorRef;
  kind: string;
  value: number;
  /** In Unix microseconds. Only SenML gives one, and always does. */
  atMicros?: number;
  /** It may be a DS18B20's power-up value, which only the readings around it can tell. */
  doubtful?: boolean;
}

/** A device in Zigbee2MQTT's list. */
export interface ZigbeeDevice {
  address: string;
  name: string;
  /** By property. */
  units: Record<string, string>;
}

export interface DecodingLimits {
  maxDepth: number;
  maxReadings: number;
}

export interface DecodingContext extends DecodingLimits {
  arrivalMicros: number;
  /** The last list that this gateway sent, by name. */
  zigbeeDevices?: ReadonlyMap<string, ZigbeeDevice>;
}

const STATE_WORDS = new Map([
  ['on', 1],
  ['1', 1],
  ['true', 1],
  ['off', 0],
  ['0', 0],
  ['false', 0],
]);

/** What one message yields. A bad value is counted, and its neighbours survive. */
export class Decoded {
  readonly readings: DecodedReading[] = [];
  readonly rejected: Fault[] = [];
  /** What the message says of the gateway itself. */
  readonly facts: Partial<GatewayFacts> & { online?: boolean } = {};
  /** False for a command seen on the gateway's own topics, and for a will in unknown words. */
  showsLife = true;
  /** Set if the message is Zigbee2MQTT's device list. */
  zigbeeDevices?: ZigbeeDevice[];

  static rejecting(reason: RejectionReason): Decoded {
    const decoded = new Decoded();
    decoded.rejected.push({ reason });
    return decoded;
  }

  /** Adds a number, after `convert` has brought it to the catalogue's unit, or a state. */
  add(sensor: SensorRef, kind: string, raw: unknown, convert?: (value: number) => number): void {
    if (!isUsableName(sensor.key) || !isUsableName(kind)) {
      this.rejected.push({ reason: 'bad_name' });
      return;
    }
    const value = valueOf(kind, raw, convert);
    if (typeof value === 'string') this.rejected.push({ reason: value, sensor: sensor.key, kind });
    else this.readings.push({ sensor: isUsableName(sensor.name) ? sensor : { ...sensor, name: sensor.key }, kind, value });
  }
}

function valueOf(kind: string, raw: unknown, convert?: (value: number) => number): number | RejectionReason {
  // A failed sensor reports null, which is never zero.
  if (raw === null) return 'no_value';

  const { states, min, max } = readingKind(kind);
  if (states) {
    const isWord = typeof raw === 'string' || typeof raw === 'number' || typeof raw === 'boolean';
    return (isWord ? STATE_WORDS.get(String(raw).toLowerCase()) : undefined) ?? 'not_a_state';
  }
  if (typeof raw !== 'number') return 'not_a_number';
  // Rounded, or 46.4 °F would be 7.999999999999999 °C and cross a limit of 8.
  const value = convert ? Number(convert(raw).toPrecision(12)) : raw;
  return value >= min && value <= max ? value : 'out_of_range';
}

function isUsableName(name: string): boolean {
  return name.length <= MAX_NAME_LENGTH && name.trim() === name && name !== '' && isPrintable(name);
}

import {
  type Fault,
  type GatewayFacts,
  isPrintable,
  MAX_NAME_LENGTH,
  READING_KINDS,
  readingKind,
  type RejectionReason,
  type SensorSource,
} from '@valvur/contracts';
import { type Conversion, withoutNoise } from './units.ts';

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

const STATE_WORDS = new Map<unknown, number>([
  [true, 1],
  [1, 1],
  [false, 0],
  [0, 0],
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

  static lifeless(): Decoded {
    const decoded = new Decoded();
    decoded.showsLife = false;
    return decoded;
  }

  /** Adds a number, after `convert` has brought it to the catalogue's unit, or a state. Undefined if it is refused. */
  add(sensor: SensorRef, kind: string, raw: unknown, convert?: Conversion): DecodedReading | undefined {
    const value = valueOf(kind, raw, convert);
    if (typeof value === 'string' || !this.canName(sensor, kind)) {
      this.reject(sensor, kind, typeof value === 'string' ? value : 'bad_name');
      return undefined;
    }
    const reading = { sensor, kind, value };
    this.readings.push(reading);
    return reading;
  }

  /** Counts one value as unusable. A name that cannot be stored is left out, and becomes the reason. */
  reject(sensor: SensorRef, kind: string, reason: RejectionReason): void {
    const isNamed = this.canName(sensor, kind);
    this.rejected.push(isNamed ? { reason, sensor: sensor.key, kind } : { reason: 'bad_name' });
  }

  private canName(sensor: SensorRef, kind: string): boolean {
    // A sensor's readings come in a row, so its key is checked once.
    const isKeyUsable = sensor === this.readings.at(-1)?.sensor || isUsableName(sensor.key);
    return isKeyUsable && (READING_KINDS.has(kind) || isUsableName(kind));
  }
}

/** A sensor whose own name cannot be stored goes by its key. */
export function sensorRef(source: SensorSource, key: string, name = key): SensorRef {
  return { key, name: name === key || isUsableName(name) ? name : key, source };
}

/** A channel, a gang or an input, which is a sensor of its own. */
export function partOf({ source, key, name }: SensorRef, part: string | number): SensorRef {
  return sensorRef(source, `${key}.${part}`, `${name}.${part}`);
}

export function isUsableName(name: string): boolean {
  return name.length <= MAX_NAME_LENGTH && name.trim() === name && name !== '' && isPrintable(name);
}

function valueOf(kind: string, raw: unknown, convert?: Conversion): number | RejectionReason {
  // A failed sensor reports null, which is never zero.
  if (raw === null) return 'no_value';

  const known = READING_KINDS.get(kind);
  if (known?.states)
    return STATE_WORDS.get(typeof raw === 'string' ? raw.toLowerCase() : raw) ?? 'not_a_state';
  if (typeof raw !== 'number') return 'not_a_number';

  const value = convert ? withoutNoise(convert(raw)) : raw;
  const { min, max } = known ?? readingKind(kind);
  return value >= min && value <= max ? value : 'out_of_range';
}

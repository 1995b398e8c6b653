import { isPrintable, MAX_NAME_LENGTH, readingKind, type RejectionReason } from '@valvur/contracts';

export interface DecodedReading {
  /** The sensor's key, which is unique within its gateway. */
  sensor: string;
  /** What to call the sensor if it is new. */
  sensorName: string;
  kind: string;
  value: number;
}

export interface DecodingLimits {
  maxDepth: number;
  maxReadings: number;
}

export interface SensorRef {
  key: string;
  name: string;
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
  readonly rejected: RejectionReason[] = [];
  /** What the message says of the gateway itself. */
  readonly facts: { online?: boolean } = {};

  static rejecting(reason: RejectionReason): Decoded {
    const decoded = new Decoded();
    decoded.rejected.push(reason);
    return decoded;
  }

  /** Adds a number, after `convert` has brought it to the catalogue's unit, or a state. */
  add(sensor: SensorRef, kind: string, raw: unknown, convert?: (value: number) => number): void {
    const value = isUsableName(sensor.key) && isUsableName(kind) ? valueOf(kind, raw, convert) : 'bad_name';
    if (typeof value === 'string') {
      this.rejected.push(value);
    } else {
      const sensorName = isUsableName(sensor.name) ? sensor.name : sensor.key;
      this.readings.push({ sensor: sensor.key, sensorName, kind, value });
    }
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

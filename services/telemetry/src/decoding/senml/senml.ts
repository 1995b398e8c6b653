import { MAX_NAME_LENGTH } from '@valvur/contracts';
import { Decoded, type DecodingContext, type SensorRef, sensorRef } from '../decoded.ts';
import { withoutNoise } from '../units.ts';
import { type Meaning, meaningOf } from './kinds-by-unit.ts';
import { parsePack, type SenmlRecord } from './pack.ts';

/** Letters of any alphabet, so that a pack can name a sensor that came in another dialect. */
const NAME = /^[\p{L}\p{N}\-:./_]+$/u;

/** Smaller times are relative to the pack's arrival. */
const FIRST_ABSOLUTE_SECOND = 2 ** 28;
const MICROS_PER_SECOND = 1_000_000;
const MAX_MICROS_AHEAD = 60 * MICROS_PER_SECOND;

const SWITCH: Meaning = { kind: 'Switch' };

/** The base fields in force. */
interface Base {
  name: string;
  unit: string;
  time: number;
  value: number;
}

export function decodeSenml(payload: string, { maxDepth, arrivalMicros }: DecodingContext): Decoded {
  const decoded = new Decoded();
  // An empty message clears a retained one.
  if (payload === '') return decoded;
  const pack = parsePack(payload, maxDepth);
  if (typeof pack === 'string') return Decoded.rejecting(pack);

  const base: Base = { name: '', unit: '', time: 0, value: 0 };
  for (const record of pack) {
    base.name = record.bn ?? base.name;
    base.unit = record.bu ?? base.unit;
    base.time = record.bt ?? base.time;
    base.value = record.bv ?? base.value;
    // The others carry only base fields, text, data or a sum.
    if (record['v'] !== undefined || record['vb'] !== undefined)
      decodeRecord(record, base, arrivalMicros, decoded);
  }
  decoded.readings.sort((one, other) => (one.atMicros ?? 0) - (other.atMicros ?? 0));
  return decoded;
}

function decodeRecord(record: SenmlRecord, base: Base, arrivalMicros: number, into: Decoded): void {
  const sensor = sensorOf(record, base, into.readings.at(-1)?.sensor);
  const meaning = sensor && meaningOfRecord(record, base, sensor.key);
  if (!sensor || !meaning) {
    into.rejected.push({ reason: 'bad_name' });
    return;
  }

  const { kind, convert } = meaning;
  const atMicros = timeOf(record, base, arrivalMicros);
  if (Number.isNaN(atMicros)) into.reject(sensor, kind, 'not_a_number');
  else if (atMicros > arrivalMicros + MAX_MICROS_AHEAD) into.reject(sensor, kind, 'in_the_future');
  // Before 1970. Whether a later time is too old depends on the company's retention.
  else if (atMicros < 0) into.reject(sensor, kind, 'too_old');
  else {
    const reading = into.add(sensor, kind, valueOf(record, base), convert);
    if (reading) reading.atMicros = atMicros;
  }
}

function sensorOf({ n = '' }: SenmlRecord, base: Base, previous?: SensorRef): SensorRef | undefined {
  if (typeof n !== 'string') return undefined;
  const name = base.name + n;
  if (name === previous?.key) return previous;
  return name.length <= MAX_NAME_LENGTH && NAME.test(name) ? sensorRef('senml', name) : undefined;
}

function meaningOfRecord({ kind, v, u }: SenmlRecord, base: Base, name: string): Meaning | undefined {
  if (kind !== undefined) return typeof kind === 'string' ? { kind } : undefined;
  if (v === undefined) return SWITCH;
  const unit = u ?? base.unit;
  return typeof unit === 'string' && unit.length <= MAX_NAME_LENGTH ? meaningOf(unit, name) : undefined;
}

function valueOf({ v, vb }: SenmlRecord, base: Base): unknown {
  if (v === undefined) return vb;
  return typeof v === 'number' && base.value !== 0 ? withoutNoise(base.value + v) : v;
}

function timeOf({ t = 0 }: SenmlRecord, base: Base, arrivalMicros: number): number {
  const seconds = typeof t === 'number' ? base.time + t : Number.NaN;
  return Math.round(seconds * MICROS_PER_SECOND + (seconds < FIRST_ABSOLUTE_SECOND ? arrivalMicros : 0));
}

import { type Calibration, readingKind, type RejectionReason } from '@valvur/contracts';
import type { DecodedReading } from '../decoding/decoded.ts';
import type { KnownSeries } from './known-gateway.ts';

/** A probe that was this close to 85 °C just before may well be at it. */
const BELIEVABLE_STEP = 5;

/** PostgreSQL fails a mean that underflows, and no rollup would be made again. */
const SMALLEST = 1e-30;

/** The value to store, or why there is none. It notes the value in the series. */
export function judgeReading(
  { kind, value, atMicros, doubtful }: DecodedReading,
  series: KnownSeries,
  oldestMicros: number,
): number | RejectionReason {
  if (atMicros !== undefined && atMicros < oldestMicros) return 'too_old';

  const { lastValue } = series;
  series.lastValue = value;
  if (doubtful && !(lastValue !== undefined && Math.abs(value - lastValue) <= BELIEVABLE_STEP)) {
    return 'power_up_value';
  }
  const result = series.calibration ? calibrate(value, kind, series.calibration) : value;
  return Math.abs(result) < SMALLEST ? 0 : result;
}

/** Held to the kind's range, since 99 % humidity with an offset of 2 must still raise its alarm. */
function calibrate(value: number, kind: string, { scale, offset }: Calibration): number {
  const { min, max } = readingKind(kind);
  // Rounded, or 7.7 + 0.3 could cross a limit of 8.
  const calibrated = Number((value * scale + offset).toPrecision(12));
  return Math.min(Math.max(calibrated, min), max);
}

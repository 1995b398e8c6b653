import type { Alarm } from '@valvur/contracts';
import { NO_VALUE, type ReadingFormat } from '../readings/reading-format.ts';

/** The reading that raised it. Silence has none. */
export function readingTextOf(format: ReadingFormat, { kind, value }: Alarm): string {
  return kind === null || value === null ? NO_VALUE : format.exact(kind, value);
}

/** From its raising to its end, or to now. */
export function durationMsOf({ firedAt, resolvedAt }: Alarm, now: number): number {
  return (resolvedAt ? Date.parse(resolvedAt) : now) - Date.parse(firedAt);
}

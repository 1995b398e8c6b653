import { z } from 'zod';

/** From least to most severe. */
export const SEVERITIES = ['info', 'warning', 'critical'] as const;
export const Severity = z.enum(SEVERITIES);
export type Severity = z.infer<typeof Severity>;

const LIFE_KINDS = new Set(['Smoke', 'Gas', 'CO', 'CarbonMonoxide']);

/** An alarm of such a kind never waits, whatever its severity. */
export function threatensLife(kind: string | null): boolean {
  return kind !== null && LIFE_KINDS.has(kind);
}

/** Maintenance leaves an alarm of such a kind live, unless it is told otherwise. */
export function isSafetyKind(kind: string | null): boolean {
  return threatensLife(kind) || kind === 'Water';
}

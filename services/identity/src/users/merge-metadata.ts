import { Metadata } from '@valvur/contracts';
import { AuthError } from '../auth-errors/auth-error.ts';

/** Null removes a key. Undefined if there is nothing to change. */
export function mergeMetadata(current: Metadata, changes: Metadata | undefined): Metadata | undefined {
  if (!changes) return undefined;
  const merged = Object.entries({ ...current, ...changes }).filter(([, value]) => value !== null);
  const result = Metadata.safeParse(Object.fromEntries(merged));
  if (!result.success) throw new AuthError('validation_failed', 'The metadata would grow past its limit');
  return result.data;
}

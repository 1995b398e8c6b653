import { READING_KINDS, readingKind } from '@valvur/contracts';

const CATALOGUE_ORDER = [...READING_KINDS.keys()];

/** The catalogue's order, with unknown kinds after the known ones and diagnostics last. */
export function sortKinds(kinds: readonly string[]): string[] {
  return kinds.toSorted((a, b) => rankOf(a) - rankOf(b));
}

function rankOf(kind: string): number {
  const index = CATALOGUE_ORDER.indexOf(kind);
  if (index < 0) return CATALOGUE_ORDER.length;
  return readingKind(kind).diagnostic ? CATALOGUE_ORDER.length + index : index;
}

import type { Operation } from './operations.ts';

/** Besides each DELETE, these use up what other operations need. */
const ENDING =
  /\/(secret|replacement|retirement|withdrawal|empty|move|code|cancellation|deletion|logout|acknowledgement|payments|credit-notes)$/;

/** Things are made, used, changed, read back with whatever odd values they took, and only then ended. */
export function inWorkingOrder(operations: readonly Operation[]): Operation[] {
  return operations.toSorted((one, other) => stageOf(one) - stageOf(other));
}

function stageOf({ method, path }: Operation): number {
  if (path.endsWith('/suspension')) return 8;
  if (method === 'DELETE' && path.endsWith('/users/{id}')) return 7;
  // What a thing holds goes before the thing.
  if (method === 'DELETE') return path.endsWith('}') ? 6 : 5;
  if (method === 'GET') return 3;
  if (ENDING.test(path)) return 4;
  if (method === 'POST') return path.includes('{') ? 1 : 0;
  return 2;
}

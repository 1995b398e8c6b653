import { hash } from 'node:crypto';

/** Events that belong to no company, which are those of users' own accounts. */
export const ACCOUNTS_CHAIN = '00000000-0000-0000-0000-000000000000';

/** It holds ids and never a name or an address, so erasing a person changes no entry. */
export interface ChainEntry {
  chain: string;
  number: number;
  eventId: string;
  time: string;
  type: string;
  actorType: string;
  actorId: string;
  targetId: string;
  /** JSON. */
  data: string;
}

/** SHA-256 of a JSON array: the hash before (empty for the first), then the entry's fields in this order. */
export function hashOf(previousHash: string, entry: ChainEntry): string {
  const { chain, number, eventId, time, type, actorType, actorId, targetId, data } = entry;
  return hash(
    'sha256',
    JSON.stringify([previousHash, chain, number, eventId, time, type, actorType, actorId, targetId, data]),
  );
}

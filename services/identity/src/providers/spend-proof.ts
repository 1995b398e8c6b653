import { hash } from 'node:crypto';
import type { Database } from '@valvur/kit';
import { AuthError } from '../auth-errors/auth-error.ts';

/** Accepts signed content once. Pass what was signed, never the signature, of which there can be several. */
export async function spendProof(database: Database, signed: string, rememberUntil: Date): Promise<void> {
  const spent = await database.sql`
    insert into spent_proofs (digest, expires_at) values (${hash('sha256', signed)}, ${rememberUntil})
    on conflict do nothing`;
  if (spent.count === 0) throw new AuthError('invalid_grant', 'This proof has been used already');
}

import { randomBytes } from 'node:crypto';

/** An address that no other test has. On the shared stack, accounts and the inbox are common to all. */
export function uniqueEmail(name: string): string {
  return `${name}.${randomBytes(4).toString('hex')}@clinic.example`;
}

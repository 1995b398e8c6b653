import { randomBytes } from 'node:crypto';

/** Random text that needs no escaping in a URL, a configuration file or SQL. */
export function generateSecret(bytes = 32): string {
  return randomBytes(bytes).toString('base64url');
}

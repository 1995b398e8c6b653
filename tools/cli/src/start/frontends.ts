import { join } from 'node:path';
import { recordOf, ROOT, UserError } from '@valvur/servers';
import { z } from 'zod';

export const REMOTES = ['marketing', 'dashboard', 'screens', 'admin'] as const;

export const MARKETING_RENDERER = join(ROOT, 'frontends/marketing/dist-server/main.mjs');

export function frontendDirOf(name: string): string {
  return join(ROOT, 'frontends', name, 'dist');
}

/** The checkout's builds, but for those that the user's `REMOTES` puts elsewhere. */
export function remoteFolders(overrides: string | undefined): Record<string, string> {
  try {
    const given = z.record(z.string(), z.string()).parse(JSON.parse(overrides || '{}'));
    return { ...recordOf(REMOTES, frontendDirOf), ...given };
  } catch {
    throw new UserError('REMOTES must be JSON such as {"dashboard": "/srv/dashboard"}.');
  }
}

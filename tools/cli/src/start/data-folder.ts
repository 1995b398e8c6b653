import { randomInt } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, UserError } from '@valvur/servers';
import { fingerprintOf, isAlive } from '../supervisor/process-identity.ts';

const ATTEMPTS = 4;

/**
 * Creates the data folder and makes this process its only user. Returns the function that gives it up.
 *
 * Each contender leaves a file that names it, and goes ahead only if it then sees no other that is alive. So two can
 * never both win, and a killed one's claim lapses by itself. Two that see each other both step back and try again.
 */
export async function claimDataFolder(dataDir: string): Promise<() => void> {
  const claims = join(dataDir, 'lock');
  const ownClaim = `${process.pid}-${fingerprintOf(process.pid)}`;
  const release = (): void => rmSync(join(claims, ownClaim), { force: true });

  for (let attempt = 1; ; attempt++) {
    try {
      mkdirSync(claims, { recursive: true, mode: 0o700 });
      writeFileSync(join(claims, ownClaim), '');
    } catch (error) {
      throw new UserError(`Cannot use ${dataDir} as the data folder: ${messageOf(error)}`);
    }
    const rival = liveRival(claims, ownClaim);
    if (rival === undefined) return release;

    release();
    if (attempt === ATTEMPTS) {
      throw new UserError(
        `Valvur is already running on ${dataDir} (pid ${rival}). Stop it, or choose another --data-dir.`,
      );
    }
    await sleep(randomInt(10, 100));
  }
}

function liveRival(claims: string, ownClaim: string): number | undefined {
  for (const claim of readdirSync(claims)) {
    const [, pid, fingerprint] = /^(\d+)-(\w+)$/.exec(claim) ?? [];
    if (claim === ownClaim || fingerprint === undefined) continue;
    if (isAlive({ pid: Number(pid), fingerprint })) return Number(pid);
    rmSync(join(claims, claim), { force: true });
  }
  return undefined;
}

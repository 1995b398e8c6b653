import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { progress } from './run.mjs';

/**
 * Runs `work` while no other process does, so that two commands in a fresh clone do not install over each other.
 * Each leaves a file named by its pid and goes ahead only if it then sees no other that is alive.
 * @param {string} dir
 * @param {() => Promise<void>} work
 */
export async function exclusively(dir, work) {
  const claim = join(dir, String(process.pid));
  mkdirSync(dir, { recursive: true });
  try {
    for (let attempt = 0; ; attempt++) {
      writeFileSync(claim, '');
      const rival = liveRival(dir);
      if (rival === undefined) break;
      rmSync(claim);
      if (attempt === 0) progress(`Waiting for the set-up in process ${rival} (${join(dir, rival)})`);
      await sleep(200 + Math.random() * 300);
    }
    await work();
  } finally {
    rmSync(claim, { force: true });
  }
}

/**
 * @param {string} dir
 * @returns {string | undefined}
 */
function liveRival(dir) {
  for (const pid of readdirSync(dir).filter((name) => name !== String(process.pid))) {
    try {
      process.kill(Number(pid), 0);
      return pid;
    } catch {
      rmSync(join(dir, pid), { force: true });
    }
  }
  return undefined;
}

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/**
 * Pids are reused, above all after a reboot. This tells a process from any other that has had or will have its pid,
 * by when it started. Undefined if no such process is alive.
 */
export function fingerprintOf(pid: number): string | undefined {
  const start = process.platform === 'linux' ? startFromProc(pid) : startFromPs(pid);
  return start === undefined ? undefined : createHash('sha256').update(start).digest('hex').slice(0, 16);
}

export function isAlive({ pid, fingerprint }: { pid: number; fingerprint: string }): boolean {
  return fingerprintOf(pid) === fingerprint;
}

function startFromProc(pid: number): string | undefined {
  let stat: string;
  try {
    stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  } catch {
    return undefined;
  }
  // The second field is the program's name in brackets, and may itself hold spaces and brackets.
  const fromThirdField = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [state, startTicks] = [fromThirdField[0], fromThirdField[19]];
  return state === 'Z'
    ? undefined
    : `${readFileSync('/proc/sys/kernel/random/boot_id', 'utf8')}${startTicks}`;
}

function startFromPs(pid: number): string | undefined {
  const { stdout } = spawnSync('ps', ['-o', 'state=', '-o', 'lstart=', '-p', String(pid)], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C', TZ: 'UTC' },
  });
  const [state = '', ...start] = stdout.trim().split(/\s+/);
  return state === '' || state.startsWith('Z') ? undefined : start.join(' ');
}

import { chown } from 'node:fs/promises';
import { probe } from '../process/run.ts';
import { UserError } from '../user-error.ts';

const NOBODY = 65_534;

const AS_NOBODY = [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'];

/** Puts whatever lowers its privileges in front of a command. */
export type Demote = (command: string, args: readonly string[]) => { command: string; args: string[] };

/**
 * PostgreSQL refuses to run as root, yet root's checkout or data often lies under a folder that only root may
 * enter. This takes the least privilege with which `nobody` reaches both, and opens up no folder but `dir`.
 */
export async function unprivilegedAccess(program: string, dir: string): Promise<Demote> {
  if (process.getuid?.() !== 0) return (command, args) => ({ command, args: [...args] });

  await chown(dir, NOBODY, NOBODY);
  // Containers usually lack the capability to read anything, and have only the wider one.
  for (const options of [[], keeping('dac_read_search'), keeping('dac_override')]) {
    const demote: Demote = (command, args) => ({
      command: 'setpriv',
      args: [...AS_NOBODY, ...options, command, ...args],
    });
    const check = demote('sh', ['-c', 'cd "$1" && "$2" --version', 'sh', dir, program]);
    if ((await probe(check.command, check.args)) !== undefined) return demote;
  }
  throw new UserError(
    `PostgreSQL will not run as root, and setpriv could not run it as "nobody" in ${dir}. Run Valvur as an ordinary user.`,
  );
}

function keeping(capability: string): string[] {
  // Without the secure bit, access(2) ignores the capability and PostgreSQL cannot find its own programs.
  return [`--inh-caps=+${capability}`, `--ambient-caps=+${capability}`, '--securebits=+no_setuid_fixup'];
}

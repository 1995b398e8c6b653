import type { ServiceName } from '@valvur/contracts';
import type { Launch } from '@valvur/servers';

export type Environment = Record<string, string | undefined>;

type Program = ServiceName | 'marketing' | 'inbox';

/** V8 sizes the space for new objects by the machine's memory, and holds three times this many MiB of it. */
const YOUNG_SPACE_MIB: Partial<Record<Program, number>> = { telemetry: 32, alerts: 16, edge: 4, devices: 4 };
const QUIET_YOUNG_SPACE_MIB = 2;

/** Left alone, glibc keeps large blocks that were freed, such as the 19 MiB of each password hash. */
const RETURNED_FROM_BYTES = 1024 * 1024;

/** Runs one of our Node programs with memory settings that suit it. */
export function nodeLaunch(
  name: Program,
  file: string,
  env: Environment,
): Pick<Launch, 'command' | 'args' | 'env'> {
  return {
    command: process.execPath,
    args: [`--max-semi-space-size=${YOUNG_SPACE_MIB[name] ?? QUIET_YOUNG_SPACE_MIB}`, file],
    env: { MALLOC_MMAP_THRESHOLD_: String(RETURNED_FROM_BYTES), ...env },
  };
}

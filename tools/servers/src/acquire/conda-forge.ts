import { join } from 'node:path';
import { isProgram, programsOnPath, run } from '../process/run.ts';
import { UserError } from '../user-error.ts';
import { TOOLCHAIN_DIR } from '../home.ts';

/** The path of a program: the one on PATH, or conda-forge's, which is fetched the first time. */
export async function acquireFromCondaForge(program: string, packageName = program): Promise<string> {
  const prefix = join(TOOLCHAIN_DIR, packageName);
  const own = join(prefix, 'bin', program);
  const [found] = [...programsOnPath(program), own].filter(isProgram);
  if (found !== undefined) return found;
  if (programsOnPath('micromamba').length === 0) {
    throw new UserError(
      `This needs ${program}. Install it on PATH, or install micromamba, which can fetch it.`,
    );
  }

  console.error(`[setup] Installing ${packageName} from conda-forge`);
  const folders = [`--root-prefix=${join(TOOLCHAIN_DIR, 'conda')}`, `--prefix=${prefix}`];
  await run('micromamba', [
    'create',
    '--yes',
    ...folders,
    '--override-channels',
    '--channel=conda-forge',
    packageName,
  ]);
  return own;
}

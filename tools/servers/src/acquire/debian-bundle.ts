import { existsSync, globSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { TOOLCHAIN_DIR } from '../home.ts';
import { run } from '../process/run.ts';
import { downloadPackages } from './apt.ts';

const STAGING_PREFIX = 'unpacking-';
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

/** Debian packages that run from a private folder, whichever release of Debian the machine has. */
export interface DebianBundle {
  /** Names the folder. Give a changed bundle a new name, so that existing checkouts fetch it. */
  readonly name: string;
  readonly title: string;
  readonly packages: readonly string[];
  /** Dependencies that are large and never used. */
  readonly skip?: RegExp;
  /** The programs to make runnable, as paths inside the packages. */
  readonly programs: readonly string[];
}

/** Returns the bundle's folder, downloading and unpacking it the first time. */
export async function unpackBundle(bundle: DebianBundle): Promise<string> {
  const folder = join(TOOLCHAIN_DIR, bundle.name);
  if (existsSync(folder)) return folder;

  console.error(`[setup] Downloading ${bundle.title} from Debian into ${folder}`);
  await mkdir(TOOLCHAIN_DIR, { recursive: true });
  await removeAbandonedStaging();
  const staging = await mkdtemp(join(TOOLCHAIN_DIR, STAGING_PREFIX));
  try {
    const root = join(staging, 'root');
    const archives = await downloadPackages(join(staging, 'apt'), bundle.packages, bundle.skip);
    console.error(`[setup] Unpacking ${archives.length} packages`);
    for (const archive of archives) await run('dpkg-deb', ['--extract', archive, root]);
    await wrapPrograms(root, bundle.programs);
    // The folder appears whole or not at all, so an interrupted run is redone and a simultaneous one is harmless.
    await rename(root, folder).catch((error: unknown) => {
      if (!existsSync(folder)) throw error;
    });
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
  return folder;
}

/** The programs need the bundle's C library, so each is replaced by a script that runs it with that loader. */
async function wrapPrograms(root: string, programs: readonly string[]): Promise<void> {
  const [loader] = globSync('usr/lib/*-linux-gnu*/ld-linux*.so.*', { cwd: root });
  if (loader === undefined) throw new Error('The downloaded packages hold no dynamic loader.');

  for (const program of programs) {
    const path = join(root, program);
    const script = [
      '#!/bin/sh',
      `root="\${0%/*}/${relative(dirname(path), root)}"`,
      // PostgreSQL finds its sibling programs and its share folder from argv[0].
      `exec "$root/${loader}" --library-path "$root/${dirname(loader)}" --argv0 "$0" "$0.real" "$@"`,
    ];
    await rename(path, `${path}.real`);
    await writeFile(path, `${script.join('\n')}\n`, { mode: 0o755 });
  }
}

async function removeAbandonedStaging(): Promise<void> {
  const names = (await readdir(TOOLCHAIN_DIR)).filter((name) => name.startsWith(STAGING_PREFIX));
  for (const path of names.map((name) => join(TOOLCHAIN_DIR, name))) {
    const status = await stat(path).catch(() => undefined);
    if (status && Date.now() - status.mtimeMs > ABANDONED_AFTER_MS) {
      await rm(path, { recursive: true, force: true });
    }
  }
}

import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { programsOnPath, run } from '../process/run.ts';
import { messageOf, UserError } from '../user-error.ts';

/** Debian 13: the first release with TimescaleDB, and with a NATS that has the auth callout. */
const SUITE = 'trixie';
const KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';

// The machine's hooks tidy and refresh its own apt folders, which this private apt must leave alone.
const PRIVATE_CONFIG = `
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
#clear Acquire::IndexTargets::deb::DEP-11;
#clear Acquire::IndexTargets::deb::Contents-deb;
APT::Default-Release "";
APT::Update::Error-Mode "any";
Acquire::Languages "none";
Acquire::Retries "3";
Debug::NoLocking "true";
`;

export async function isDebian(): Promise<boolean> {
  const release = await readFile('/etc/os-release', 'utf8').catch(() => '');
  return /^ID="?debian"?$/m.test(release) && existsSync(KEYRING) && programsOnPath('apt-get').length > 0;
}

/**
 * Downloads packages and all they depend on, with an apt whose state is entirely inside `folder`.
 * Needs no root. Returns the paths of the archives.
 */
export async function downloadPackages(
  folder: string,
  packages: readonly string[],
  skip?: RegExp,
): Promise<string[]> {
  const apt = await privateApt(folder);
  await updateFromOwnMirror(apt, join(folder, 'sources.list'));

  const plan = await apt('install', '--simulate', '--no-install-recommends', ...packages);
  const needed = (plan.match(/(?<=^Inst )\S+/gm) ?? []).filter((name) => !skip?.test(name));
  await apt('download', ...needed);

  const files = await readdir(folder);
  return files.filter((file) => file.endsWith('.deb')).map((file) => join(folder, file));
}

type Apt = (...args: string[]) => Promise<string>;

async function privateApt(folder: string): Promise<Apt> {
  for (const path of ['empty', 'lists/partial', 'cache/archives/partial']) {
    await mkdir(join(folder, path), { recursive: true });
  }
  await writeFile(join(folder, 'status'), '');
  await writeFile(join(folder, 'apt.conf'), PRIVATE_CONFIG);
  const paths = {
    'Dir::Etc::SourceList': 'sources.list',
    'Dir::Etc::SourceParts': 'empty',
    'Dir::Etc::Preferences': 'preferences',
    'Dir::Etc::PreferencesParts': 'empty',
    'Dir::State::Lists': 'lists',
    'Dir::State::status': 'status',
    'Dir::Cache': 'cache',
  };
  const options = Object.entries(paths).flatMap(([name, path]) => ['-o', `${name}=${join(folder, path)}`]);
  return (...args) => run('apt-get', ['-c', join(folder, 'apt.conf'), ...options, ...args], { cwd: folder });
}

/** Any source that is not a mirror of Debian fails the signature check, and the next one is tried. */
async function updateFromOwnMirror(apt: Apt, sourceList: string): Promise<void> {
  const format = '$(REPO_URI) $(RELEASE) $(COMPONENT)';
  const targets = await run('apt-get', ['indextargets', '--no-release-info', '--format', format]);
  let firstFailure: string | undefined;
  for (const mirror of likelyMirrors(targets)) {
    await writeFile(sourceList, `deb [signed-by=${KEYRING}] ${mirror} ${SUITE} main\n`);
    try {
      await apt('update');
      return;
    } catch (error) {
      firstFailure ??= messageOf(error).split('\n').slice(1).join('\n').trim();
    }
  }
  throw new UserError(
    `None of this machine's apt sources offers Debian's "${SUITE}". ${firstFailure ?? 'It has no Debian mirror.'}`,
  );
}

/** Reads lines of "address release component", and leaves out side archives such as `bookworm-security`. */
export function likelyMirrors(indexTargets: string): string[] {
  const addresses = indexTargets.split('\n').flatMap((line) => {
    const [address, release, component] = line.trim().split(' ');
    return address && release && !release.includes('-') && component === 'main' ? [address] : [];
  });
  return [...new Set(addresses)];
}

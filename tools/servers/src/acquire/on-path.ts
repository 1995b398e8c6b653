import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isProgram, probe, programsOnPath } from '../process/run.ts';

const OLDEST_POSTGRES = 15;

/** The first `nats-server` on PATH that has the auth callout, which came with 2.10. */
export async function natsOnPath(): Promise<string | undefined> {
  for (const program of programsOnPath('nats-server')) {
    const [, major, minor] = /(\d+)\.(\d+)/.exec((await probe(program, ['--version'])) ?? '') ?? [];
    if (Number(major) > 2 || (Number(major) === 2 && Number(minor) >= 10)) return program;
  }
  return undefined;
}

/** The program folder of the first PostgreSQL on PATH that is recent enough and has TimescaleDB. */
export async function postgresOnPath(): Promise<string | undefined> {
  for (const program of programsOnPath('postgres')) {
    const binDir = dirname(await realpath(program));
    const shareDir = await probe(join(binDir, 'pg_config'), ['--sharedir']);
    const suitable =
      shareDir !== undefined &&
      existsSync(join(shareDir, 'extension', 'timescaledb.control')) &&
      isProgram(join(binDir, 'initdb')) &&
      (await postgresMajorVersion(binDir)) >= OLDEST_POSTGRES;
    if (suitable) return binDir;
  }
  return undefined;
}

export async function postgresMajorVersion(binDir: string): Promise<number> {
  const version = await probe(join(binDir, 'postgres'), ['--version']);
  return Number(/\d+/.exec(version ?? '')?.[0] ?? 0);
}

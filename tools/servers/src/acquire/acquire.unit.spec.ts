import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { acquireNats, acquirePostgres } from './acquire.ts';
import { likelyMirrors } from './apt.ts';

// PATH holds only scripts that answer as the programs would. With no apt on it, the machine is not Debian.
describe('choosing servers', () => {
  let root: string;
  beforeEach(() => {
    root = realpathSync(mkdtempSync(join(tmpdir(), 'valvur-path-')));
    vi.stubEnv('PATH', [join(root, 'first'), join(root, 'second')].join(delimiter));
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true });
  });

  function script(path: string, body = '') {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }

  function postgresIn(folder: string, version: string, extension: string) {
    script(`${folder}/postgres`, `echo "postgres (PostgreSQL) ${version}"`);
    script(`${folder}/initdb`);
    script(`${folder}/pg_config`, `echo "${join(root, folder, 'share')}"`);
    script(`${folder}/share/extension/${extension}.control`);
  }

  it('passes over a NATS without the auth callout', async () => {
    script('first/nats-server', 'echo "nats-server: v2.9.10"');
    script('second/nats-server', 'echo "nats-server: v2.10.0"');
    expect(await acquireNats()).toEqual({ kind: 'local', program: join(root, 'second/nats-server') });
  });

  it.each([
    ['lacks TimescaleDB', '17.5', 'hstore'],
    ['is too old', '14.9', 'timescaledb'],
  ])('passes over a PostgreSQL that %s', async (_reason, version, extension) => {
    postgresIn('first', version, extension);
    postgresIn('second', '16.2', 'timescaledb');
    expect(await acquirePostgres()).toEqual({ kind: 'local', binDir: join(root, 'second') });
  });

  it('takes a container from the engine that runs', async () => {
    script('first/docker', 'exit 1');
    script('first/podman');
    expect(await acquireNats()).toMatchObject({ kind: 'container', engine: 'podman' });
  });

  it('says what to install when there is only a container client', async () => {
    script('first/docker', 'exit 1');
    await expect(acquireNats()).rejects.toThrow(/nats-server 2\.10.*NATS_URL/);
    await expect(acquirePostgres()).rejects.toThrow(/TimescaleDB.*DATABASE_URL/);
  });
});

it("finds the main archive among a machine's apt sources", () => {
  const targets = [
    'http://security.example/ bookworm-security main',
    'http://vendor.example/ bookworm stable',
    'http://mirror.example/debian/ bookworm main',
    'http://mirror.example/debian/ bookworm main',
    'http://flat.example/ ./ $(COMPONENT)',
  ];
  expect(likelyMirrors(targets.join('\n'))).toEqual(['http://mirror.example/debian/']);
});

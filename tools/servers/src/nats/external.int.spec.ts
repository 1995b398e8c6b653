import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { acquireNats } from '../acquire/acquire.ts';
import { freePort, isListening, LOOPBACK } from '../ports.ts';
import { Child } from '../process/child.ts';
import { generateNatsCredentials } from './credentials.ts';
import { adoptExternalNats, type ExternalNatsOptions } from './external.ts';
import { writeAccountsFile } from './server.ts';

const source = await acquireNats();

// These write a server's configuration by hand, which needs the program itself.
describe.runIf(source.kind === 'local')('a NATS server named by NATS_URL', () => {
  let options: ExternalNatsOptions;
  let port: number;
  let server: Child | undefined;

  beforeEach(async () => {
    port = await freePort();
    options = {
      url: `nats://${LOOPBACK}:${port}`,
      dir: await mkdtemp(join(tmpdir(), 'valvur-external-')),
      mqttPort: await freePort(),
      credentials: generateNatsCredentials(),
    };
  });
  afterEach(async () => {
    await server?.stop(5000);
    await rm(options.dir, { recursive: true });
  });

  async function serve({ accounts = true, mqtt = true }) {
    const lines = [
      `server_name: theirs`,
      `listen: "${LOOPBACK}:${port}"`,
      'jetstream { store_dir: "store" }',
    ];
    if (accounts) lines.push('include accounts.conf');
    if (mqtt) lines.push(`mqtt { listen: "${LOOPBACK}:${options.mqttPort}" }`);
    await writeFile(join(options.dir, 'theirs.conf'), lines.join('\n'));
    server = new Child({
      command: source.kind === 'local' ? source.program : '',
      args: ['--config', 'theirs.conf'],
      cwd: options.dir,
      isReady: async () => Boolean(server?.tail.includes('Server is ready')) && isListening(LOOPBACK, port),
    });
    await server.ready(30_000);
  }

  it('is told what to include, and is accepted once it does', async () => {
    await serve({ accounts: false });
    await expect(adoptExternalNats(options)).rejects.toThrow(join(options.dir, 'accounts.conf'));
    await server!.stop(5000);
    await serve({ accounts: true });
    expect(await adoptExternalNats({ ...options, url: `nats://me:secret@${LOOPBACK}:${port}` })).toBe(
      options.url,
    );
  });

  it('is refused while any part of its accounts is out of date', async () => {
    const passwords = { ...options.credentials.passwords, alerts: 'older' };
    await writeAccountsFile(options.dir, { ...options.credentials, passwords });
    await serve({});
    await expect(adoptExternalNats(options)).rejects.toThrow('include accounts.conf');
  });

  it('is refused without an MQTT listener', async () => {
    await writeAccountsFile(options.dir, options.credentials);
    await serve({ mqtt: false });
    await expect(adoptExternalNats(options)).rejects.toThrow('--mqtt-port');
  });

  it('is reported when nothing answers, or the URL is none', async () => {
    await expect(adoptExternalNats(options)).rejects.toThrow(
      `Cannot reach the NATS server at ${options.url}`,
    );
    await expect(adoptExternalNats({ ...options, url: 'localhost:4222' })).rejects.toThrow('must look like');
  });
});

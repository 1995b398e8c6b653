import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Child, type Launch } from '@valvur/servers';
import { makeTempDir, removeDir } from '@valvur/testing';
import { afterEach, beforeEach, expect, it, onTestFinished } from 'vitest';
import { Ledger } from './ledger.ts';
import { fingerprintOf } from './process-identity.ts';
import { Supervisor } from './supervisor.ts';

let dataDir: string;
let reports: string[];
let supervisor: Supervisor;

beforeEach(async () => {
  dataDir = await makeTempDir('supervisor');
  reports = [];
  supervisor = new Supervisor({ dataDir, report: (line) => reports.push(line), stopGraceMs: 3000 });
});
afterEach(async () => {
  await supervisor.stop();
  await removeDir(dataDir);
});

/** A real process that notes its start and its stop in a journal. */
function program(name: string, onStop = `note('stop'); process.exit()`): Launch {
  const source = `
    const note = (event) => require('fs').appendFileSync('journal', event + ' ${name}\\n');
    process.on('SIGTERM', () => { ${onStop} });
    setInterval(() => {}, 1000);
    console.log('hello from ${name}');
    note('start');`;
  const isReady = async () => journal().includes(`start ${name}`);
  return { command: process.execPath, args: ['--eval', source], cwd: dataDir, isReady };
}

function journal() {
  const path = join(dataDir, 'journal');
  return existsSync(path) ? readFileSync(path, 'utf8').trim().split('\n') : [];
}

const isRunning = (pid?: number) => fingerprintOf(pid!) !== undefined;

async function strayProcess() {
  const child = new Child(program('stray'));
  onTestFinished(() => child.stop(1000));
  await child.ready(30_000);
  return child.pid!;
}

it('starts tiers in order, and stops them in reverse', async () => {
  await supervisor.startTier({ database: program('database') });
  await supervisor.startTier({ service: program('service') });
  await supervisor.stop();
  expect(journal()).toEqual(['start database', 'start service', 'stop service', 'stop database']);
  expect(readFileSync(join(dataDir, 'logs/service.log'), 'utf8')).toBe('hello from service\n');
  expect(reports).toEqual([]);
});

it('restarts a process that dies, and announces its new pid', async () => {
  await supervisor.startTier({ service: program('service') });
  const first = supervisor.pids.get('service')!;
  const second = new Promise<number | undefined>((resolve) => {
    supervisor.onPidChange = () => resolve(supervisor.pids.get('service'));
  });
  process.kill(first, 'SIGKILL');

  expect(await second).not.toBe(first);
  expect(isRunning(await second)).toBe(true);
  expect(reports).toEqual([expect.stringContaining('service ended (SIGKILL)')]);
});

it('reports the output of a process that never gets ready', async () => {
  const broken = {
    ...program('broken'),
    args: ['--eval', 'console.error("PORT is missing"); process.exit(3)'],
  };
  await expect(supervisor.startTier({ broken })).rejects.toThrow(
    /broken did not start.*exit code 3.*PORT is missing/s,
  );
});

it('reports a program that does not exist', async () => {
  const missing = { ...program('missing'), command: join(dataDir, 'nothing') };
  await expect(supervisor.startTier({ missing })).rejects.toThrow(/missing did not start.*ENOENT/s);
});

it('kills a process that will not stop', async () => {
  await supervisor.startTier({ stubborn: program('stubborn', '') });
  await supervisor.stop();
  expect(isRunning(supervisor.pids.get('stubborn'))).toBe(false);
});

it('can be stopped while a process is starting, and then starts no more', async () => {
  const starting = supervisor.startTier({ slow: { ...program('slow'), isReady: async () => false } });
  await expect.poll(journal).toEqual(['start slow']);
  await Promise.all([supervisor.stop(), expect(starting).rejects.toThrow('slow did not start')]);
  await expect(supervisor.startTier({ late: program('late') })).rejects.toThrow('stopped');
  expect(journal()).toEqual(['start slow', 'stop slow']);
});

it('ends what an earlier supervisor left running', async () => {
  const pid = await strayProcess();
  new Ledger(join(dataDir, 'processes.json')).record('stray', pid, 'SIGTERM');
  await supervisor.endLeftovers();
  expect(isRunning(pid)).toBe(false);
  expect(journal()).toContain('stop stray');
});

it('leaves alone a process that only has the pid of a leftover', async () => {
  const pid = await strayProcess();
  const earlier = { pid, fingerprint: fingerprintOf(process.pid), stopSignal: 'SIGTERM' };
  writeFileSync(join(dataDir, 'processes.json'), JSON.stringify({ earlier }));
  await supervisor.endLeftovers();
  expect(isRunning(pid)).toBe(true);
});

import { randomBytes } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ServiceName } from '@valvur/contracts';
import {
  type Child,
  dropDatabase,
  ensureDatabase,
  freePort,
  type Launch,
  messageOf,
  readStackFile,
  ROOT,
  type StackInfo,
} from '@valvur/servers';
import { startReplica, type TestReplica } from './replica.ts';
import { makeTempDir, removeDir } from './temp-dir.ts';
import { startProcess, stopProcess } from './test-process.ts';

/** The `valvur` command, to be run with Node. */
export const VALVUR_MAIN = join(ROOT, 'tools/cli/src/main.ts');

/** As `npm start` runs it. */
export const VALVUR_BUNDLE = join(ROOT, 'tools/cli/dist/main.mjs');
const SUPERVISOR_FLAGS = ['--max-semi-space-size=2', '--liftoff-only'];

const LOG_TAIL_LINES = 20;

export interface StackOptions {
  /** Adds the simulated gateways and their rules. Off unless asked for. */
  readonly demo?: boolean;
  /** More flags for `valvur start`. */
  readonly flags?: readonly string[];
  /** Reaches every service. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** One that has data already. It is deleted with the stack. */
  readonly dataDir?: string;
}

export interface Stack {
  /** stack.json as it is now. */
  readonly info: StackInfo;
}

/** A stack of a test's own. */
export interface TestStack extends Stack {
  readonly dataDir: string;
  /** The `valvur start` process. */
  readonly supervisor: Child;
  /** The end of every process's log. */
  readonly logs: () => Promise<string>;
  /** The caller stops it. */
  readonly startReplica: (service: ServiceName, name: string) => Promise<TestReplica>;
  /** Stops the stack if it runs, and starts it on the same data, HTTP port and MQTT port. */
  readonly restart: () => Promise<void>;
  /** Stops the stack and deletes its data. */
  readonly stop: () => Promise<void>;
}

/** Runs the real `valvur start` on free ports in a temporary folder. The services must have been built. */
export async function startStack({
  demo = false,
  flags = [],
  env = {},
  dataDir: givenDir,
}: StackOptions = {}): Promise<TestStack> {
  const dataDir = givenDir ?? (await makeTempDir('stack'));
  const database = await ownDatabase();
  const ports = [`--port=${await freePort()}`, `--mqtt-port=${await freePort()}`];
  const logs = (): Promise<string> => logTails(join(dataDir, 'logs'));
  let info: StackInfo | undefined;

  async function start(): Promise<Child> {
    // A supervisor that was killed leaves its stack.json behind.
    const stalePid = readStackFile(dataDir)?.pids.edge;
    const launch: Launch = {
      command: process.execPath,
      args: [
        ...SUPERVISOR_FLAGS,
        VALVUR_BUNDLE,
        'start',
        `--data-dir=${dataDir}`,
        ...ports,
        ...flags,
        ...(demo ? [] : ['--no-demo']),
      ],
      // A test must not reach the developer's own broker or mail server.
      env: { NATS_URL: undefined, SMTP_URL: undefined, DATABASE_URL: database?.url, ...env },
      isReady: async () => {
        info = readStackFile(dataDir);
        return info !== undefined && info.pids.edge !== stalePid;
      },
    };
    try {
      return await startProcess(launch);
    } catch (error) {
      throw new Error(`valvur start failed. ${messageOf(error)}\n\n${await logs()}`, { cause: error });
    }
  }

  async function deleteData(): Promise<void> {
    await database?.drop();
    await removeDir(dataDir);
  }

  let supervisor = await start().catch(async (error: unknown) => {
    await deleteData();
    throw error;
  });

  return {
    get info() {
      info = readStackFile(dataDir) ?? info;
      if (info === undefined) throw new Error('The stack is not running.');
      return info;
    },
    get supervisor() {
      return supervisor;
    },
    dataDir,
    logs,
    startReplica: (service, name) => startReplica(dataDir, service, { ...env, REPLICA_NAME: name }),
    restart: async () => {
      await stopProcess(supervisor);
      supervisor = await start();
    },
    stop: async () => {
      await stopProcess(supervisor);
      await deleteData();
    },
  };
}

/** With DATABASE_URL set, stacks share that server but never a database. */
async function ownDatabase(): Promise<{ url: string; drop: () => Promise<void> } | undefined> {
  const serverUrl = process.env.DATABASE_URL;
  if (!serverUrl) return undefined;
  const name = `valvur_stack_${randomBytes(6).toString('hex')}`;
  return { url: await ensureDatabase(serverUrl, name), drop: () => dropDatabase(serverUrl, name) };
}

async function logTails(dir: string): Promise<string> {
  const files = (await readdir(dir).catch(() => [])).filter((file) => file.endsWith('.log'));
  const tails = files.map(async (file) => {
    const lines = (await readFile(join(dir, file), 'utf8')).trimEnd().split('\n');
    return `--- ${file}\n${lines.slice(-LOG_TAIL_LINES).join('\n')}`;
  });
  return (await Promise.all(tails)).join('\n');
}

import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { run, TOOLCHAIN_DIR } from '@valvur/servers';
import {
  freePort,
  makeTempDir,
  progress,
  removeDir,
  startProcess,
  stopProcess,
  until,
} from '@valvur/testing';
import { type Message, READINGS_PER_MESSAGE } from '../drain/backlog.ts';
import { expectCount } from '../rig/expect-count.ts';
import type { Rig } from '../rig/rig.ts';
import { millisecondsOf } from '../rig/statistics.ts';
import { flowFiles, PEER, REPORT_EVERY } from './node-red-flow.ts';
import { createReadingsTable } from './readings-table.ts';

const PACKAGES = { 'node-red': '5.0.7', pg: '8.23.1' };
const INSTALL_DIR = join(TOOLCHAIN_DIR, `node-red-${PACKAGES['node-red']}`);
const PROGRAM = join(INSTALL_DIR, 'node_modules/node-red/red.js');

/** MQTT has no backlog to pull from. This many are kept on their way, so that it never waits and nothing is dropped. */
const IN_FLIGHT = 10 * REPORT_EVERY;

/** Returns readings a second. */
export async function benchNodeRed(rig: Rig, messages: Message[]): Promise<number> {
  await install();
  await using cleanups = new AsyncDisposableStack();
  cleanups.use(await createReadingsTable(rig, PEER.table));
  const dir = cleanups.adopt(await makeTempDir('node-red'), removeDir);
  for (const [name, text] of Object.entries(flowFiles(rig.stack.info, INSTALL_DIR, messages.length))) {
    await writeFile(join(dir, name), text);
  }

  let stored: number | undefined;
  const reports = rig.nats.subscribe(PEER.reports, {
    callback: (_error, report) => void (stored = report.json()),
  });
  cleanups.defer(() => reports.unsubscribe());
  const nodeRed = await startProcess({
    command: process.execPath,
    args: [
      PROGRAM,
      '--userDir',
      dir,
      '--settings',
      join(dir, 'settings.cjs'),
      '--port',
      String(await freePort()),
    ],
    isReady: async () => {
      rig.nats.publish(`${PEER.root}.ready.SENSOR`, '');
      return stored !== undefined;
    },
  });
  cleanups.adopt(nodeRed, stopProcess);
  await rig.settle();

  const ms = await millisecondsOf(async () => {
    for (const [sent, { code, payload }] of messages.entries()) {
      const hasRoom = (): boolean => sent - (stored ?? 0) < IN_FLIGHT;
      if (!hasRoom()) await until('Node-RED to keep up', 10, async () => hasRoom());
      rig.nats.publish(`${PEER.root}.${code}.SENSOR`, payload);
    }
    await until('Node-RED to finish', 10, async () => stored === messages.length);
  });
  const readings = messages.length * READINGS_PER_MESSAGE;
  expectCount("rows in Node-RED's table", await rig.count(PEER.table), readings);
  return readings / (ms / 1000);
}

/** Apart from the product's own packages. */
async function install(): Promise<void> {
  const complete = join(INSTALL_DIR, '.complete');
  if (existsSync(complete)) return;
  progress('Installing Node-RED');
  await mkdir(INSTALL_DIR, { recursive: true });
  await writeFile(
    join(INSTALL_DIR, 'package.json'),
    JSON.stringify({ private: true, dependencies: PACKAGES }),
  );
  await run('npm', ['install', `--prefix=${INSTALL_DIR}`, '--ignore-scripts', '--no-audit', '--no-fund']);
  await writeFile(complete, '');
}

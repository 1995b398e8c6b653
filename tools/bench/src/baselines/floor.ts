import { join } from 'node:path';
import { jetstreamManager } from '@nats-io/jetstream';
import { run } from '@valvur/servers';
import { type Backlog, queue } from '../drain/backlog.ts';
import { expectCount } from '../rig/expect-count.ts';
import type { Rig } from '../rig/rig.ts';
import { createReadingsTable } from './readings-table.ts';

const NAME = 'floor';
const CONSUMER = join(import.meta.dirname, 'floor-consumer.ts');

/** The least that any program must do with a backlog, on the same broker and database. */
export class Floor implements AsyncDisposable {
  readonly #rig: Rig;
  readonly #table: AsyncDisposable;

  private constructor(rig: Rig, table: AsyncDisposable) {
    this.#rig = rig;
    this.#table = table;
  }

  /** Its table grows from run to run, as Valvur's does. */
  static async prepare(rig: Rig): Promise<Floor> {
    return new Floor(rig, await createReadingsTable(rig, NAME));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#table[Symbol.asyncDispose]();
  }

  /** Returns readings a second. */
  async drain(backlog: Backlog): Promise<number> {
    const rig = this.#rig;
    const { streams } = await jetstreamManager(rig.nats);
    await streams.add({ name: NAME, subjects: [`${NAME}.>`] });
    await queue(rig.nats, NAME, backlog);
    await rig.settle();
    const rowsBefore = await rig.count(NAME);

    const ms = Number(await run(process.execPath, [CONSUMER, rig.stack.dataDir, NAME]));
    await streams.delete(NAME);
    expectCount("rows in the floor's table", (await rig.count(NAME)) - rowsBefore, backlog.readings);
    return backlog.readings / (ms / 1000);
  }
}

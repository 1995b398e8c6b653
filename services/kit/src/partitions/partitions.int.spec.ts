import { PARTITION_COUNT } from '@valvur/contracts';
import { describe, expect, it } from 'vitest';
import { createRig, type Rig } from '../../test/rig.ts';
import { consumer } from '../../test/sample-services.ts';
import { OwnStreams } from '../messaging/own-streams.ts';
import { LeaseLost, Leases } from './leases.ts';
import { Partitions } from './partitions.ts';

const STREAM = { name: 'UPLINKS', subjects: ['up.*'], max_bytes: 1_000_000 };

/** A replica that notes each message of partition 3 in `handled`, unless `onBatch` throws. */
async function startReplica(
  rig: Rig,
  handled: number[],
  onBatch: (batch: number[]) => unknown = () => undefined,
) {
  const replica = await rig.start(consumer);
  const ensureStream = () => replica.app.get(OwnStreams).ensure(STREAM);
  await ensureStream();
  const partitions = replica.app.get(Partitions);
  partitions.start({
    stream: STREAM.name,
    subjectOf: (partition) => `up.${partition}`,
    maxBatchSize: 50,
    bufferBytes: 100_000,
    open: () => async (messages) => {
      const batch = messages.map((message) => message.json<number>());
      const outcome = await onBatch(batch);
      handled.push(...batch);
      return outcome === 'unsaved' ? outcome : 'saved';
    },
  });
  return { ...replica, partitions, ensureStream };
}

async function publish(rig: Rig, from: number, to: number) {
  const numbers = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  for (const number of numbers) await rig.jetstream.publish('up.3', String(number));
  return numbers;
}

describe('partitions', () => {
  it('drain a backlog in full batches and in order', async () => {
    const rig = await createRig();
    await rig.manager.streams.add(STREAM);
    const numbers = await publish(rig, 1, 400);
    const handled: number[] = [];
    const sizes: number[] = [];

    await startReplica(rig, handled, (batch) => sizes.push(batch.length));

    await expect.poll(() => handled).toEqual(numbers);
    expect(Math.max(...sizes)).toBe(50);
  });

  it('discard only what every one of them has handled', async () => {
    const rig = await createRig();
    const stream = 'READING_BATCHES';
    await rig.manager.streams.add({ ...STREAM, name: stream });
    const handled: number[] = [];
    const partitions = (await rig.start({ ...consumer, name: 'alerts' })).app.get(Partitions);
    partitions.start({
      stream,
      subjectOf: (partition) => `up.${partition}`,
      maxBatchSize: 50,
      bufferBytes: 100_000,
      open: () => async (messages) => {
        handled.push(...messages.map((message) => message.json<number>()));
        return 'saved';
      },
    });
    const firstKept = async () => {
      await partitions.discardHandled(stream);
      return (await rig.manager.streams.info(stream)).state.first_seq;
    };
    const numbers = await publish(rig, 1, 5);
    await expect.poll(() => handled).toEqual(numbers);
    expect(await firstKept()).toBe(1);

    for (let partition = 0; partition < PARTITION_COUNT; partition++)
      await rig.jetstream.publish(`up.${partition}`, '0');

    await expect.poll(firstKept).toBe(6);
  });

  it('deliver a failed batch again before anything newer', async () => {
    const rig = await createRig();
    const handled: number[] = [];
    let failuresLeft = 2;
    await startReplica(rig, handled, (batch) => {
      if (batch.includes(5) && failuresLeft-- > 0) throw new Error('Not yet');
    });

    const numbers = await publish(rig, 1, 20);

    await expect.poll(() => handled).toEqual(numbers);
  });

  it('leave behind one that is stuck, which then goes on from where it was', async () => {
    const rig = await createRig();
    const handled: number[] = [];
    const stuck = Promise.withResolvers<void>();
    await startReplica(rig, handled, (batch) => batch.includes(1) && stuck.promise);
    const numbers = await publish(rig, 1, 300);
    await rig.jetstream.publish('up.4', '0');

    await expect.poll(() => handled).toEqual([0]);
    stuck.resolve();

    await expect.poll(() => handled).toEqual([0, ...numbers]);
  });

  it('give a successor again what was not saved', async () => {
    const rig = await createRig();
    const handled: number[] = [];
    const first = await startReplica(rig, handled, ([number]) => (number! > 3 ? 'unsaved' : 'saved'));
    await publish(rig, 1, 3);
    await expect.poll(() => handled).toHaveLength(3);
    const unsaved = await publish(rig, 4, 6);
    await expect.poll(() => handled).toHaveLength(6);
    await first.stop();

    const again: number[] = [];
    await startReplica(rig, again);

    await expect.poll(() => again).toEqual(unsaved);
  });

  it('offer to save when nothing follows an unsaved batch', async () => {
    const rig = await createRig();
    await startReplica(rig, [], (batch) => (batch.length > 0 ? 'unsaved' : 'saved'));
    await publish(rig, 1, 3);

    const { sql } = rig.databaseOf(consumer.name);
    const position = async () =>
      (await sql`select sequence from partition_leases where partition = 3`)[0]?.sequence;
    await expect.poll(async () => Number(await position())).toBe(3);
  });

  it('are shared out evenly, and handed over with nothing lost or repeated', async () => {
    const rig = await createRig();
    const handled: number[] = [];
    const first = await startReplica(rig, handled);
    const numbers = await publish(rig, 1, 10);
    const others = [await startReplica(rig, handled), await startReplica(rig, handled)];
    numbers.push(...(await publish(rig, 11, 20)));

    const shares = () => [first, ...others].map(({ partitions }) => partitions.owned.length);
    await expect.poll(shares).toEqual([6, 5, 5]);
    await first.stop();
    numbers.push(...(await publish(rig, 21, 30)));

    await expect.poll(shares).toEqual([0, 8, 8]);
    await expect.poll(() => handled).toEqual(numbers);
  });

  it('start from the beginning of a stream that was created anew', async () => {
    const rig = await createRig();
    const handled: number[] = [];
    const replica = await startReplica(rig, handled);
    const numbers = await publish(rig, 1, 10);
    await expect.poll(() => handled).toEqual(numbers);

    await rig.nats.restart({ wipe: true });
    await expect.poll(replica.ensureStream).toBeTruthy();
    await expect.poll(() => rig.manager.streams.info(STREAM.name)).toBeTruthy();
    numbers.push(...(await publish(rig, 11, 12)));

    await expect.poll(() => handled).toEqual(numbers);
  });

  it.each([2, 15])('skip none of %i messages that reuse the sequences of a lost tail', async (count) => {
    const rig = await createRig();
    const replica = await startReplica(rig, []);
    const { config } = await rig.manager.streams.info(STREAM.name);
    await publish(rig, 1, 10);
    const position = () => replica.database.sql`select sequence from partition_leases where partition = 3`;
    await expect.poll(position).toEqual([{ sequence: 10 }]);
    await replica.stop();

    // The same stream, as it was before those ten.
    await rig.manager.streams.delete(STREAM.name);
    await rig.manager.streams.add(config);
    const numbers = await publish(rig, 101, 100 + count);
    const handled: number[] = [];
    await startReplica(rig, handled);

    await expect.poll(() => handled).toEqual(numbers);
  });

  it('fence off an owner that slept past its lease', async () => {
    const rig = await createRig();
    const [sleeper, successor] = [await rig.start(consumer), await rig.start(consumer)];
    const [old, fresh] = [sleeper.app.get(Leases), successor.app.get(Leases)];
    await old.join();
    await old.heartbeat();
    const [oldLease] = await old.claim([3]);
    expect(await fresh.claim([3])).toEqual([]);

    await sleeper.database.sql`update replicas set expires_at = now() - interval '1 second'`;
    await fresh.heartbeat();
    await sleeper.database.transaction(async () => {
      await old.fence(oldLease!);
      expect(await fresh.claim([3])).toEqual([]);
    });
    const [freshLease] = await fresh.claim([3]);

    expect(freshLease!.epoch).toBe(oldLease!.epoch + 1);
    await expect(old.fence(oldLease!)).rejects.toThrow(LeaseLost);
    expect(await old.save([{ ...oldLease!, sequence: 99 }])).toEqual([]);
  });
});

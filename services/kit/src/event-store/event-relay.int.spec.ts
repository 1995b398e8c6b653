import { describe, expect, it } from 'vitest';
import { createRig, type Rig } from '../../test/rig.ts';
import { consumer, fill, producer, seenBy } from '../../test/sample-services.ts';
import { newId } from '../context/ids.ts';

async function published(rig: Rig) {
  return (await rig.messagesIn('EVENTS_DEVICES')).map(({ sequence, data }) => [sequence, data.litres]);
}

describe('the relay', () => {
  it('neither skips a slow commit nor waits for it', async () => {
    const rig = await createRig();
    const service = await rig.start(producer);
    const appended = Promise.withResolvers<void>();
    const mayCommit = Promise.withResolvers<void>();
    const slow = service.database.transaction(async () => {
      await fill(service, newId(), 10);
      appended.resolve();
      await mayCommit.promise;
    });
    await appended.promise;

    await fill(service, newId(), 20);
    await expect.poll(() => published(rig)).toEqual([[1, 20]]);
    mayCommit.resolve();
    await slow;

    await expect
      .poll(() => published(rig))
      .toEqual([
        [1, 20],
        [2, 10],
      ]);
  });

  it('leaves no gap for a transaction that rolled back', async () => {
    const rig = await createRig();
    const service = await rig.start(producer);
    const abandoned = service.database.transaction(async () => {
      await fill(service, newId(), 10);
      throw new Error('Changed its mind');
    });
    await expect(abandoned).rejects.toThrow('Changed its mind');

    await fill(service, newId(), 20);

    await expect.poll(() => published(rig)).toEqual([[1, 20]]);
  });

  it('publishes an event once although it was killed between publishing and marking', async () => {
    const rig = await createRig();
    const service = await rig.start(producer);
    const follower = await rig.start(consumer);
    const saboteur = rig.databaseOf('devices');
    const mark = async () => (await saboteur.sql`select sequence from event_relay_mark`)[0]?.sequence;
    const blockedRelay = () =>
      saboteur.sql`select pid from pg_locks where not granted and relation = 'event_relay_mark'::regclass`;

    await saboteur.transaction(async () => {
      // Lets the relay read its mark, and stops it when it comes to write.
      await saboteur.sql`lock table event_relay_mark in share mode`;
      await fill(service, newId(), 10);
      await expect.poll(blockedRelay).toHaveLength(1);
      expect(await published(rig)).toEqual([[1, 10]]);
      const [relay] = await blockedRelay();
      await saboteur.sql`select pg_terminate_backend(${relay!.pid}::int, 5000)`;
      expect(await mark()).toBe(0);
    });
    await fill(service, newId(), 20);

    await expect.poll(mark).toBe(2);
    expect(await published(rig)).toEqual([
      [1, 10],
      [2, 20],
    ]);
    await expect.poll(() => seenBy(follower)).toEqual([10, 20]);
  });

  it('loses no event with the disk of NATS', async () => {
    const rig = await createRig();
    const service = await rig.start(producer);
    const follower = await rig.start(consumer);
    await fill(service, newId(), 1);
    await expect.poll(() => seenBy(follower)).toEqual([1]);

    // Published, but with the follower's table locked not handled, when the disk goes.
    const blocker = rig.databaseOf('telemetry');
    await blocker.transaction(async () => {
      await blocker.sql`lock table seen`;
      for (const litres of [2, 3, 4]) await fill(service, newId(), litres);
      await expect.poll(() => published(rig)).toHaveLength(4);
      await rig.nats.restart({ wipe: true });
    });

    await expect.poll(() => seenBy(follower)).toEqual([1, 2, 3, 4]);
    await fill(service, newId(), 5);
    await expect.poll(() => seenBy(follower)).toEqual([1, 2, 3, 4, 5]);
  });
});

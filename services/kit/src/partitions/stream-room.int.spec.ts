import { DiscardPolicy } from '@nats-io/jetstream';
import { PARTITION_COUNT } from '@valvur/contracts';
import { expect, it } from 'vitest';
import { createRig } from '../../test/rig.ts';
import { consumer } from '../../test/sample-services.ts';
import { isStreamFull } from '../errors/outage.ts';
import { Leases } from './leases.ts';
import { Partitions } from './partitions.ts';

const STREAM = { name: 'UPLINKS', subjects: ['up.*'], max_bytes: 10_000, discard: DiscardPolicy.New };
const WORK = {
  stream: STREAM.name,
  subjectOf: (partition: number) => `up.${partition}`,
  maxBatchSize: 500,
  bufferBytes: 100_000,
};

it('makes room in a full stream by erasing only what is handled, though most partitions never move', async () => {
  const rig = await createRig();
  await rig.manager.streams.add(STREAM);
  const firstKept = async () => (await rig.manager.streams.info(STREAM.name)).state.first_seq;
  for (let count = 0; count < 20; count++) await rig.jetstream.publish('up.3', 'handled');
  let refusal: unknown;
  while (!refusal) await rig.jetstream.publish('up.5', 'stuck').catch((error) => (refusal = error));
  expect(isStreamFull(refusal)).toBe(true);

  let isStuck = true;
  (await rig.start(consumer)).app.get(Partitions).start({
    ...WORK,
    open:
      ({ number }) =>
      async () => {
        if (number === 5 && isStuck) throw new Error('Stuck');
        return 'saved';
      },
  });

  await expect.poll(firstKept).toBe(21);
  isStuck = false;
  await expect.poll(firstKept).toBeGreaterThan(100);
  expect(await rig.jetstream.publish('up.3', 'taken')).toMatchObject({ stream: STREAM.name });
});

it('discards nothing while a partition rests on the very first message', async () => {
  const rig = await createRig();
  await rig.manager.streams.add(STREAM);
  for (let partition = 0; partition < PARTITION_COUNT; partition++)
    await rig.jetstream.publish(`up.${partition}`, '');
  const { app } = await rig.start(consumer);
  const partitions = app.get(Partitions);
  partitions.start({ ...WORK, open: () => async () => 'saved' });
  await expect.poll(async () => (await app.get(Leases).slowestFirst())[0]?.sequence).toBe(1);

  await partitions.discardHandled(STREAM.name);

  expect((await rig.manager.streams.info(STREAM.name)).state.messages).toBe(PARTITION_COUNT);
});

it('makes room past a partition whose last handled message was erased with its gateway', async () => {
  const rig = await createRig();
  await rig.manager.streams.add(STREAM);
  await rig.jetstream.publish('up.3', 'older');
  const { app } = await rig.start(consumer);
  app.get(Partitions).start({ ...WORK, open: () => async () => 'saved' });
  await rig.jetstream.publish('up.3', 'erased');
  await expect.poll(async () => (await app.get(Leases).slowestFirst()).at(-1)?.sequence).toBe(2);
  await rig.manager.streams.deleteMessage(STREAM.name, 2);

  for (let count = 0; count < 7; count++) await rig.jetstream.publish('up.5', 'x'.repeat(1_000));

  await expect
    .poll(async () => (await rig.manager.streams.info(STREAM.name)).state.first_seq)
    .toBeGreaterThan(2);
});

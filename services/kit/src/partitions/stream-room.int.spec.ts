import { DiscardPolicy } from '@nats-io/jetstream';
import { expect, it } from 'vitest';
import { createRig } from '../../test/rig.ts';
import { consumer } from '../../test/sample-services.ts';
import { isStreamFull } from '../errors/outage.ts';
import { Partitions } from './partitions.ts';

const STREAM = { name: 'UPLINKS', subjects: ['up.*'], max_bytes: 10_000, discard: DiscardPolicy.New };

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
    stream: STREAM.name,
    subjectOf: (partition) => `up.${partition}`,
    maxBatchSize: 500,
    bufferBytes: 100_000,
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

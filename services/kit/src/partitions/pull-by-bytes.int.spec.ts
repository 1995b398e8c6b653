import { AckPolicy } from '@nats-io/jetstream';
import type { MsgImpl } from '@nats-io/transport-node';
import { describe, expect, it } from 'vitest';
import { createRig } from '../../test/rig.ts';
import { pullByBytes } from './pull-by-bytes.ts';

const NEVER = new AbortController().signal;
const PULLING = { stream: 'SAMPLE', consumer: 'reader', inbox: 'sample-inbox' };

async function startWith(count: number) {
  const rig = await createRig();
  await rig.manager.streams.add({ name: PULLING.stream, subjects: ['sample'] });
  await Promise.all(Array.from({ length: count }, () => rig.jetstream.publish('sample', 'body')));
  await rig.manager.consumers.add(PULLING.stream, { name: PULLING.consumer, ack_policy: AckPolicy.None });
  return rig;
}

async function take(messages: ReturnType<typeof pullByBytes>, count: number) {
  const taken = [];
  for await (const message of messages) if (taken.push(message) === count) break;
  return taken;
}

describe('pulling by bytes', () => {
  it('gives every message in order, with its place, in one request for each bufferful', async () => {
    const rig = await startWith(1_000);
    const requests = rig.operator.subscribe('$JS.API.CONSUMER.MSG.NEXT.SAMPLE.reader');
    const stored = await rig.manager.streams.getMessage(PULLING.stream, { seq: 1 });

    const taken = await take(pullByBytes(rig.operator, { ...PULLING, maxBytes: 20_000 }, NEVER), 1_000);

    expect(taken.map(({ sequence }) => sequence)).toEqual(Array.from({ length: 1_000 }, (_, n) => n + 1));
    expect(taken[0]).toMatchObject({ delivery: 1, backlog: 999 });
    expect(Math.floor(taken[0]!.arrivalMicros / 1000)).toBe(stored!.time.getTime());
    expect(requests.getReceived()).toBeLessThanOrEqual(5);
  });

  it('asks again after a request that its messages filled exactly', async () => {
    const rig = await startWith(8);
    const inbox = rig.operator.subscribe('measuring', { max: 1 });
    rig.operator.publish('$JS.API.CONSUMER.MSG.NEXT.SAMPLE.reader', '1', { reply: 'measuring' });
    const [first] = await Array.fromAsync(inbox);
    const maxBytes = 2 * (first as MsgImpl).size();

    const taken = await take(pullByBytes(rig.operator, { ...PULLING, maxBytes }, NEVER), 7);

    expect(taken.map(({ sequence }) => sequence)).toEqual([2, 3, 4, 5, 6, 7, 8]);
  });

  it('fails when its consumer is deleted', async () => {
    const rig = await startWith(1);
    const messages = pullByBytes(rig.operator, { ...PULLING, maxBytes: 20_000 }, NEVER);
    await messages.next();

    await rig.manager.consumers.delete(PULLING.stream, PULLING.consumer);

    await expect(messages.next()).rejects.toMatchObject({ code: 'unavailable' });
  });
});

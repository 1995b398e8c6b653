import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { expect, it, onTestFinished } from 'vitest';
import { doMainJob } from '../test/main-job.ts';
import { startComposeStack } from './test/compose-stack.ts';

it('runs the main job on three NATS servers, with every stream on all of them', async () => {
  const stack = await startComposeStack({ STREAM_REPLICAS: '3' }, 3);
  onTestFinished(() => stack.remove());

  await doMainJob(stack, stack.account);

  const nats = await connect({
    servers: stack.hosts.nats,
    user: 'operator',
    pass: stack.keys.NATS_PASSWORD_OPERATOR,
  });
  onTestFinished(() => nats.close());
  const streams = await Array.fromAsync((await jetstreamManager(nats)).streams.list());
  expect(streams.map(({ config }) => config.name)).toEqual(expect.arrayContaining(['UPLINKS', '$MQTT_sess']));
  expect(streams.filter(({ cluster }) => cluster?.replicas?.length !== 2)).toEqual([]);
});

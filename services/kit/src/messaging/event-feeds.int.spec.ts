import { describe, expect, it } from 'vitest';
import { createRig } from '../../test/rig.ts';
import { consumer, Faults, fill, producer, seenBy } from '../../test/sample-services.ts';
import { newId } from '../context/ids.ts';
import { workContext } from '../context/work-context.ts';
import { DomainError } from '../errors/domain-error.ts';
import { Broker } from './broker.ts';
import { BACK_OFF_MS } from './delivery-policy.ts';
import { EventFeeds } from './event-feeds.ts';

async function startBoth() {
  const rig = await createRig();
  const source = await rig.start(producer);
  const follower = await rig.start(consumer);
  const fillEach = async (...amounts: number[]) => {
    for (const litres of amounts) await fill(source, newId(), litres);
  };
  return { rig, source, follower, fillEach, faults: follower.app.get(Faults) };
}

describe("following another service's events", () => {
  it('handles a redelivered event once', async () => {
    const { rig, follower, fillEach } = await startBoth();
    await fillEach(1, 2);
    await expect.poll(() => rig.messagesIn('EVENTS_DEVICES')).toHaveLength(2);

    for (const event of await rig.messagesIn('EVENTS_DEVICES')) {
      await rig.jetstream.publish('evt.devices.none.tank.filled', JSON.stringify(event));
    }
    await fillEach(3);

    await expect.poll(() => seenBy(follower)).toEqual([1, 2, 3]);
  });

  it('resumes from the stream after a restart, with the producer down', async () => {
    const { rig, source, follower, fillEach } = await startBoth();
    await fillEach(1);
    await expect.poll(() => seenBy(follower)).toEqual([1]);
    await follower.stop();
    await fillEach(2, 3);
    await expect.poll(() => rig.messagesIn('EVENTS_DEVICES')).toHaveLength(3);
    await source.stop();

    const restarted = await rig.start(consumer);

    await expect.poll(() => seenBy(restarted)).toEqual([1, 2, 3]);
  });

  it('gets a replay of events that are together too large for one message', async () => {
    const rig = await createRig();
    const source = await rig.start(producer);
    const amounts = Array.from({ length: 24 }, (_, index) => index);
    for (const litres of amounts)
      await workContext.run({ correlationId: 'x'.repeat(400_000) }, () => fill(source, newId(), litres));
    await expect.poll(() => rig.messagesIn('EVENTS_DEVICES')).toHaveLength(24);
    await rig.manager.streams.purge('EVENTS_DEVICES');

    const follower = await rig.start(consumer);

    await expect.poll(() => seenBy(follower)).toEqual(amounts);
  });

  it('keeps the order across replicas', async () => {
    const { rig, follower, fillEach } = await startBoth();
    await rig.start(consumer);
    const amounts = Array.from({ length: 80 }, (_, index) => index);

    await fillEach(...amounts);

    await expect.poll(() => seenBy(follower)).toEqual(amounts);
  });

  it('backs off, undoes each failed attempt, and lets nothing overtake', async () => {
    const { rig, follower, fillEach, faults } = await startBoth();
    faults.after = (litres) => {
      if (litres === 1 && rig.clock.slept.length < 2) throw new Error('Not yet');
    };

    await fillEach(1, 2);

    await expect.poll(() => seenBy(follower)).toEqual([1, 2]);
    expect(rig.clock.slept).toEqual(BACK_OFF_MS.slice(0, 2));
  });

  it('makes a poison event a dead letter, and goes on', async () => {
    const { rig, source, follower, fillEach, faults } = await startBoth();
    faults.after = (litres) => {
      if (litres === 13) throw new Error('Unlucky');
    };

    await workContext.run({ correlationId: 'request-13' }, () => fill(source, newId(), 13));
    await fillEach(2);

    await expect.poll(() => seenBy(follower)).toEqual([2]);
    expect(rig.clock.slept).toEqual(BACK_OFF_MS);
    const letters = await rig.messagesIn('DEAD_LETTERS_TELEMETRY');
    expect(letters).toMatchObject([{ source: 'EVENTS_DEVICES', error: 'Error: Unlucky', attempts: 5 }]);
    expect(JSON.parse(letters[0].message).data).toEqual({ litres: 13 });
    expect(follower.logs).toContainEqual(
      expect.objectContaining({ level: 'error', correlationId: 'request-13' }),
    );
  });

  it('loses only the poison event of a backlog that it handles in runs', async () => {
    const { rig, follower, fillEach } = await startBoth();
    await follower.stop();
    await fillEach(1, 2, 13, 3);
    const gate = rig.databaseOf('telemetry');

    const restarted = await gate.exclusively('events-from-devices', async () => {
      const service = await rig.start(consumer);
      service.app.get(Faults).after = (litres) => {
        if (litres === 13) throw new Error('Unlucky');
      };
      return service;
    });

    await expect.poll(() => seenBy(restarted)).toEqual([1, 2, 3]);
    expect(await rig.messagesIn('DEAD_LETTERS_TELEMETRY')).toMatchObject([{ attempts: 5 }]);
  });

  it('makes a dead letter at once of what is no event', async () => {
    const { rig, follower, fillEach } = await startBoth();
    await fillEach(1);
    await expect.poll(() => rig.messagesIn('EVENTS_DEVICES')).toHaveLength(1);

    await rig.jetstream.publish('evt.devices.none.tank.filled', 'not json');
    await fillEach(2);

    await expect.poll(() => seenBy(follower)).toEqual([1, 2]);
    await expect
      .poll(() => rig.messagesIn('DEAD_LETTERS_TELEMETRY'))
      .toMatchObject([{ message: 'not json' }]);
    expect(rig.clock.slept).toEqual([]);
  });

  it('does not blame an event for an outage', async () => {
    const { rig, follower, fillEach, faults } = await startBoth();
    let failuresLeft = BACK_OFF_MS.length + 2;
    faults.after = () => {
      if (failuresLeft-- > 0) throw new DomainError('unavailable');
    };

    await fillEach(1);

    await expect.poll(() => seenBy(follower)).toEqual([1]);
    expect(await rig.messagesIn('DEAD_LETTERS_TELEMETRY')).toEqual([]);
  });

  it('replays to a new consumer what the stream no longer holds', async () => {
    const rig = await createRig();
    const source = await rig.start(producer);
    const amounts = Array.from({ length: 230 }, (_, index) => index % 100);
    for (const litres of amounts) await fill(source, newId(), litres);
    await expect
      .poll(async () => (await rig.manager.streams.info('EVENTS_DEVICES')).state.last_seq)
      .toBe(230);
    await rig.manager.streams.purge('EVENTS_DEVICES');

    const follower = await rig.start(consumer);

    await expect.poll(() => seenBy(follower)).toEqual(amounts);
  });

  it('refuses a bad replay request at once, and goes on answering', async () => {
    const { follower, fillEach } = await startBoth();
    await fillEach(1);
    const ask = (request: unknown) => follower.app.get(Broker).request('replay.devices', request);

    await expect(ask('nonsense')).rejects.toThrow('could not answer');

    expect(await ask({ afterSequence: 0 })).toMatchObject({ events: [{ sequence: 1 }] });
  });

  it('catches a lagging copy up on demand', async () => {
    const { rig, source, follower } = await startBoth();
    const stalledRelay = rig.databaseOf('devices');
    const feeds = follower.app.get(EventFeeds);
    await fill(source, newId(), 1);
    await expect.poll(() => seenBy(follower)).toEqual([1]);

    const seen = await stalledRelay.exclusively('event-relay', async () => {
      await fill(source, newId(), 2);
      return feeds.upToDate(
        'devices',
        () => seenBy(follower),
        (amounts) => amounts.includes(2),
      );
    });

    expect(seen).toEqual([1, 2]);
  });
});

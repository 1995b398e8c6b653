import { createRig } from '../../test/rig.ts';
import { describe, expect, it } from 'vitest';
import { consumer, fill, producer, seenBy, TANK_CAPACITY } from '../../test/sample-services.ts';
import { newId } from '../context/ids.ts';
import { workContext } from '../context/work-context.ts';
import { ReadModels } from './read-models.ts';

describe('the event store', () => {
  it('records who did what, when, and in which request', async () => {
    const rig = await createRig();
    const service = await rig.start(producer);
    const [tank, companyId, actor] = [newId(), newId(), { type: 'user', id: newId() } as const];

    await workContext.run({ correlationId: 'request-1', actor }, () => fill(service, tank, 5, companyId));

    await expect
      .poll(() => rig.messagesIn('EVENTS_DEVICES'))
      .toEqual([
        {
          id: expect.any(String),
          sequence: 1,
          type: 'devices.tank.filled',
          schemaVersion: 2,
          aggregateId: tank,
          aggregateVersion: 1,
          companyId,
          actor,
          time: rig.clock.now().toISOString(),
          correlationId: 'request-1',
          traceparent: null,
          data: { litres: 5 },
        },
      ]);
  });

  it('lets concurrent writers each decide on what the others wrote', async () => {
    const rig = await createRig();
    const [one, other] = [await rig.start(producer), await rig.start(producer)];
    const tank = newId();

    const attempts = Array.from({ length: 8 }, (_, n) => fill(n % 2 ? one : other, tank, TANK_CAPACITY / 5));
    const results = await Promise.allSettled(attempts);

    const refusals = results.flatMap((result) =>
      result.status === 'rejected' ? [result.reason.message] : [],
    );
    expect(refusals).toEqual(Array(3).fill('The tank would overflow'));
    const versions = await one.database.sql`select aggregate_version from events order by position`.values();
    expect(versions.flat()).toEqual([1, 2, 3, 4, 5]);
    expect(await one.database.sql`select litres from tanks`).toEqual([{ litres: TANK_CAPACITY }]);
  });

  it('stores no event whose read model could not be written', async () => {
    const service = await (await createRig()).start(producer);

    await expect(fill(service, newId(), -1)).rejects.toThrow(/check constraint/);

    expect(await service.database.sql`select from events`).toHaveLength(0);
  });

  it("does not let one company write to another's aggregate", async () => {
    const service = await (await createRig()).start(producer);
    const tank = newId();
    await fill(service, tank, 1, newId());

    await expect(fill(service, tank, 1, newId())).rejects.toMatchObject({ code: 'concurrent_change' });

    expect(await service.database.sql`select litres from tanks`).toEqual([{ litres: 1 }]);
  });

  it('refuses to change or delete an event', async () => {
    const { database, ...service } = await (await createRig()).start(producer);
    await fill(service, newId(), 1);

    await expect(database.sql`update events set data = '{}'`).rejects.toThrow(/append-only/);
    await expect(database.sql`delete from events`).rejects.toThrow(/append-only/);
  });

  it('upcasts an old event for deciders, read models and other services', async () => {
    const rig = await createRig();
    const service = await rig.start(producer);
    const tank = newId();
    await service.database.sql`
      with old as (
        insert into events (id, type, schema_version, aggregate_id, aggregate_version, actor, time, correlation_id, data)
        values (
          ${newId()}, 'devices.tank.filled', 1, ${tank}, 1, '{"type":"service","id":"devices"}', now(), 'old',
          '{"gallons":24}'
        )
        returning position
      )
      insert into unsequenced_events select position from old`;

    await expect(fill(service, tank, 5)).rejects.toThrow('The tank would overflow');
    await service.app.get(ReadModels).rebuild();
    expect(await service.database.sql`select litres from tanks`).toEqual([{ litres: 96 }]);
    const follower = await rig.start(consumer);
    await expect.poll(() => seenBy(follower)).toEqual([96]);
  });

  it('rebuilds a damaged read model, and publishes nothing for it', async () => {
    const rig = await createRig();
    const service = await rig.start(producer);
    const [first, second] = [newId(), newId()];
    await fill(service, first, 3);
    await fill(service, second, 7);
    await fill(service, first, 4);
    const tanks = () => service.database.sql`select * from tanks order by id`;
    const live = await tanks();
    await service.database.sql`update tanks set litres = 0`;
    await service.database.sql`insert into tanks values (${newId()}, 9)`;

    await service.app.get(ReadModels).rebuild();

    expect(await tanks()).toEqual(live);
    await fill(service, second, 1);
    const published = async () => (await rig.messagesIn('EVENTS_DEVICES')).map((event) => event.data.litres);
    await expect.poll(published).toEqual([3, 7, 4, 1]);
  });
});

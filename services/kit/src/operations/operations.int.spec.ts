import { type Operation, subjects } from '@valvur/contracts';
import { describe, expect, it } from 'vitest';
import { createRig, type Rig } from '../../test/rig.ts';
import { consumer, Faults, fill, FillTank, producer, seenBy } from '../../test/sample-services.ts';
import { newId } from '../context/ids.ts';
import { workContext } from '../context/work-context.ts';
import { migrate } from '../database/migrate.ts';
import { isOutage } from '../errors/outage.ts';
import { REBUILD_LOCK } from '../event-store/event-log.ts';
import { CommandOutbox } from '../messaging/command-outbox.ts';
import { Metrics } from '../observability/metrics.ts';

async function operate(rig: Rig, service: 'devices' | 'telemetry', operation: Operation) {
  const reply = `${subjects.inbox('operator')}.${newId()}`;
  const replies = rig.operator.subscribe(reply);
  rig.operator.publish(subjects.operations(service), JSON.stringify(operation), { reply });
  for await (const message of replies) {
    if (message.json<{ state: string }>().state !== 'progress') return message.json();
  }
}

describe('a rebuild', () => {
  it('tells how the live rows differ, and replaces them unless it only checks', async () => {
    const rig = await createRig();
    const service = await rig.start(producer);
    const { sql } = service.database;
    await fill(service, newId(), 5);
    await sql`update tanks set litres = 99`;
    const differing = (count: number) => ({
      state: 'done',
      tables: [{ table: 'tanks', rows: 1, differing: count }],
    });

    expect(await operate(rig, 'devices', { type: 'rebuild', checkOnly: true })).toEqual(differing(2));
    expect(await sql`select litres from tanks`).toEqual([{ litres: 99 }]);
    expect(await operate(rig, 'devices', { type: 'rebuild', checkOnly: false })).toEqual(differing(2));
    expect(await operate(rig, 'devices', { type: 'rebuild', checkOnly: true })).toEqual(differing(0));
  });
});

describe('a request that writes during a rebuild', () => {
  it('is refused at once, and holds no connection', async () => {
    const rig = await createRig();
    const service = await rig.start(producer);
    const request = () =>
      workContext.run({ correlationId: 'sample', isRequest: true }, () => fill(service, newId(), 1));

    await rig.databaseOf('devices').exclusively(REBUILD_LOCK, async () => {
      await expect(request()).rejects.toMatchObject({ code: 'unavailable' });
    });

    expect(await request()).toHaveLength(1);
  });
});

describe('a dead event that is retried', () => {
  it('fails while its cause stands, and is then handled once however often it is retried', async () => {
    const rig = await createRig();
    const [source, follower] = [await rig.start(producer), await rig.start(consumer)];
    const faults = follower.app.get(Faults);
    faults.after = () => {
      throw new Error('Unlucky');
    };
    await fill(source, newId(), 13);
    await expect.poll(() => rig.messagesIn('DEAD_LETTERS_TELEMETRY')).toHaveLength(1);
    const [letter] = await rig.messagesIn('DEAD_LETTERS_TELEMETRY');
    const retry = () => operate(rig, 'telemetry', { type: 'retry', letter });

    expect(await follower.app.get(Metrics).registry.metrics()).toContain(
      'valvur_dead_letters{service="telemetry"} 1',
    );
    expect(await retry()).toEqual({ state: 'failed', cause: 'Error: Unlucky' });
    faults.after = () => undefined;
    expect([await retry(), await retry()]).toMatchObject([{ state: 'done' }, { state: 'done' }]);
    expect(await seenBy(follower)).toEqual([13]);
  });
});

describe('a stalled consumer', () => {
  it('shows in /statusz until it moves again, and leaves the service ready', async () => {
    const rig = await createRig();
    const [source, follower] = [await rig.start(producer), await rig.start(consumer)];
    const get = async (path: string) => (await fetch(follower.url + path)).json();
    await expect.poll(() => get('/statusz')).toMatchObject({ status: 'working' });

    await rig.databaseOf('telemetry').exclusively('events-from-devices', async () => {
      await fill(source, newId(), 1);
      rig.clock.time = Date.now() + 120_000;
      await expect
        .poll(() => get('/statusz'))
        .toMatchObject({ status: 503, detail: expect.stringMatching(/^EVENTS_DEVICES is 1\d\d s behind/) });
      expect(await get('/readyz')).toEqual({ status: 'ready' });
    });

    await expect.poll(() => get('/statusz')).toMatchObject({ status: 'working' });
  });
});

describe('a consumer whose stream is missing', () => {
  it('counts as stalled from when that is seen', async () => {
    const rig = await createRig();
    const { app } = await rig.start(consumer);
    const { registry } = app.get(Metrics);
    await registry.metrics();

    rig.clock.time += 90_000;

    expect(await registry.metrics()).toContain(
      'consumer_lag_seconds{stream="EVENTS_DEVICES",service="telemetry"} 90',
    );
  });
});

describe('an outbox whose receiver stays away', () => {
  it('keeps a week of commands, and logs that it dropped the rest', async () => {
    const rig = await createRig();
    const { app, database, logs } = await rig.start(consumer);
    const outbox = app.get(CommandOutbox);
    for (const litres of [6, 8]) await outbox.send(FillTank, { id: newId(), litres });
    await database.sql`update command_outbox set queued_at = now() - (command #>> '{data,litres}' || ' days')::interval`;

    await outbox.dropOld();

    expect(await database.sql`select command #>> '{data,litres}' as litres from command_outbox`).toEqual([
      { litres: '6' },
    ]);
    expect(logs).toContainEqual(expect.objectContaining({ level: 'error', count: 1 }));
  });
});

describe('a migration beside an old replica', () => {
  it('gives way to a long query instead of queueing others behind itself', async () => {
    const rig = await createRig();
    const [old, fresh] = [rig.databaseOf('devices'), rig.databaseOf('devices')];
    await migrate(old, producer.migrations);
    const next = [...producer.migrations, { name: 'colour', sql: 'alter table tanks add colour text' }];

    await old.transaction(async () => {
      await old.sql`select from tanks`;
      await expect(migrate(fresh, next)).rejects.toSatisfy(isOutage);
    });

    await migrate(fresh, next);
    expect(await old.sql`select colour from tanks`).toEqual([]);
  });
});

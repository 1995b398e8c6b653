import { finished } from 'node:stream/promises';
import { PARTITION_COUNT, partitionOf } from '@valvur/contracts';
import { describe, expect, it } from 'vitest';
import { ReadingService } from '../readings/reading.service.ts';
import { telemetry } from '../telemetry.ts';
import { copyStatementOf } from './reading-store.ts';
import { CODE, startTelemetry } from '../test/start-telemetry.ts';

describe('ingest', () => {
  it('keeps a burst apart and in order, though many share a millisecond', async () => {
    const { publish, stored } = await startTelemetry();
    const values = Array.from({ length: 500 }, (_, index) => index);

    await Promise.all(values.map((Temperature) => publish({ A: { Temperature } })));

    await expect.poll(stored).toEqual(values);
  });

  it('stores and counts nothing twice when messages come again, but passes them on again', async () => {
    const { rig, service, sql, publish, stored, passedOn } = await startTelemetry();
    await publish('not json');
    await publish({ A: { Temperature: 1, Humidity: 2 } });
    await expect.poll(passedOn).toHaveLength(2);
    await service.stop();

    await sql`update partition_leases set sequence = 0, arrival_micros = 0`;
    await publish('still not json');
    await rig.start(telemetry);

    await expect.poll(passedOn).toHaveLength(5);
    expect(await stored()).toEqual([1, 2]);
    await expect
      .poll(() => sql`select reason, count from rejections`)
      .toEqual([{ reason: 'not_json', count: 2 }]);
  });

  describe('a batch large enough for COPY', () => {
    const t = Math.floor(Date.now() / 1000) - 3_600;
    const pack = Array.from({ length: 200 }, (_, n) => ({ n: 'probe', u: 'Cel', v: n / 8 - 20, t: t + n }));
    const packs = [0, 200, 400].map((shift) => pack.map((record) => ({ ...record, t: record.t + shift })));
    const expected = packs.flat().map((record) => [record.t * 1e6, record.v, false]);

    /** Queued while the service is down, so that they come as one batch. */
    async function queued() {
      const started = await startTelemetry();
      await started.service.stop();
      for (const records of packs)
        await started.rig.jetstream.publish(`senml.${CODE}`, JSON.stringify(records));
      const rows = async () => [
        ...(await started.sql`select to_micros(at), value, backfill from readings order by at`.values()),
      ];
      return { ...started, rows };
    }

    it('is stored exactly, and once when it comes again', async () => {
      const { rig, sql, rows, passedOn, compressAll } = await queued();
      const first = await rig.start(telemetry);
      await expect.poll(passedOn).toHaveLength(3);
      expect(await rows()).toEqual(expected);
      expect(await sql`select micros from newest_times`).toEqual([{ micros: (t + 599) * 1e6 }]);
      await first.stop();
      await compressAll();

      await sql`update partition_leases set sequence = 0, arrival_micros = 0`;
      const second = await rig.start(telemetry);

      await expect.poll(passedOn).toHaveLength(6);
      expect(await rows()).toEqual(expected);
      expect(second.logs.filter(({ level }) => level === 'error')).toEqual([]);
    });

    it('is not held up by an owner that froze in the middle of its own', async () => {
      const { rig, sql, rows } = await queued();
      const copying = Promise.withResolvers<void>();
      const frozen = sql.begin(async (inside) => {
        await inside`lock table readings in share row exclusive mode`;
        const copy = await inside.unsafe(copyStatementOf(partitionOf(CODE))).writable();
        copying.resolve();
        await finished(copy);
      });
      const ended = frozen.catch((error: Error) => error);
      await copying.promise;

      await rig.start(telemetry);

      await expect.poll(rows).toEqual(expected);
      expect(await ended).toBeInstanceOf(Error);
      expect(await sql`select from pg_stat_progress_copy where datname = current_database()`).toEqual([]);
    });
  });

  it('passes nothing on before it is committed, and loses nothing meanwhile', async () => {
    const { service, sql, publish, stored, passedOn } = await startTelemetry();
    await sql`alter table readings add constraint refusing check (value <> 2)`;

    await publish({ A: { Temperature: 2 } });
    await publish({ A: { Temperature: 3 } });
    await expect.poll(() => service.logs.some(({ level }) => level === 'error')).toBe(true);
    expect(await passedOn()).toEqual([]);
    await sql`alter table readings drop constraint refusing`;

    await expect.poll(stored).toEqual([2, 3]);
    await expect.poll(passedOn).toHaveLength(2);
  });

  it('keeps a change that has the same second as the report before, but not a repeat', async () => {
    const { rig, stored, passedOn } = await startTelemetry();
    const t = Math.floor(Date.now() / 1000) - 5;

    for (const v of [1, 1, 2, 2]) {
      await rig.jetstream.publish(`senml.${CODE}`, JSON.stringify([{ n: 'probe', u: 'Cel', v, t }]));
    }

    await expect
      .poll(async () => (await passedOn()).map(({ readings }) => readings.length))
      .toEqual([1, 0, 1, 0]);
    expect(await stored()).toEqual([1, 2]);
  });

  it('goes on after a device list that gives two sensors one name', async () => {
    const { rig, sql, stored } = await startTelemetry();
    const send = (topic: string, body: unknown) =>
      rig.jetstream.publish(`zigbee2mqtt.${CODE}.${topic}`, JSON.stringify(body));
    const list = (...names: string[]) =>
      send(
        'bridge.devices',
        names.map((name, n) => ({ ieee_address: `0x00124b000000000${n}`, friendly_name: name })),
      );
    await list('a', 'b');
    await expect.poll(() => sql`select from zigbee_device_lists`).toHaveLength(1);
    for (const name of ['a', 'b']) await send(name, { temperature: 1 });
    await expect.poll(stored).toHaveLength(2);

    await list('c', 'c');

    await expect.poll(() => sql`select from sensors where key = 'c'`).toHaveLength(1);
  });

  it('sends ticks through every partition', async () => {
    const { rig, publish } = await startTelemetry();
    const subjectsIn = async (stream: string) =>
      Object.keys((await rig.manager.streams.info(stream, { subjects_filter: '>' })).state.subjects ?? {});

    await publish({});

    expect(await subjectsIn('UPLINKS')).toContain(`up.${partitionOf(CODE)}.${CODE}.tele.SENSOR`);
    await expect.poll(() => subjectsIn('READING_BATCHES')).toHaveLength(PARTITION_COUNT);
  });

  it('pages history in both directions without losing readings of one moment', async () => {
    const { service, gateway, caller, publish, stored } = await startTelemetry();
    await Promise.all(
      [0, 3, 6, 9].map((n) => publish({ A: { Temperature: n, Humidity: n + 1, DewPoint: n + 2 } })),
    );
    await expect.poll(stored).toHaveLength(12);
    const readings = service.app.get(ReadingService);

    async function walk(order: 'asc' | 'desc') {
      const values: number[] = [];
      let cursor: string | undefined;
      do {
        const page = await readings.history(caller, {
          gatewayId: gateway.id,
          order,
          limit: 5,
          cursor,
        });
        values.push(...page.items.map(({ value }) => value));
        cursor = page.nextCursor ?? undefined;
      } while (cursor);
      return values;
    }

    expect(await walk('asc')).toEqual(await stored());
    expect(await walk('desc')).toEqual((await stored()).toReversed());
  });
});

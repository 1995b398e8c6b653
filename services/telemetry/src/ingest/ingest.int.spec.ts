import { randomUUID } from 'node:crypto';
import { PARTITION_COUNT } from '@valvur/contracts';
import type { Member } from '@valvur/kit';
import { createRig } from '@valvur/kit/test';
import { describe, expect, it } from 'vitest';
import { ReadingService } from '../readings/reading.service.ts';
import { telemetry } from '../telemetry.ts';
import { partitionOf } from './tick-keys.ts';

const CODE = 'gwsample';

async function startTelemetry() {
  const rig = await createRig();
  const service = await rig.start(telemetry);
  const gateway = { id: randomUUID(), companyId: randomUUID(), code: CODE };
  const { sql } = rig.databaseOf('telemetry');
  await sql`insert into gateways ${sql(gateway)}`;

  const publish = (payload: unknown) =>
    rig.jetstream.publish(
      `tele.${CODE}.SENSOR`,
      typeof payload === 'string' ? payload : JSON.stringify(payload),
    );
  const stored = async () => (await sql`select value from readings order by at, series_id`.values()).flat();
  const entries = async () => (await rig.messagesIn('READING_BATCHES')).flatMap((batch) => batch.entries);
  const passedOn = async () => (await entries()).filter(({ type }) => type === 'uplink');
  return { rig, service, gateway, sql, publish, stored, passedOn };
}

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

  it('sends ticks through every partition', async () => {
    const { rig, publish } = await startTelemetry();
    const subjectsIn = async (stream: string) =>
      Object.keys((await rig.manager.streams.info(stream, { subjects_filter: '>' })).state.subjects ?? {});

    await publish({});

    expect(await subjectsIn('UPLINKS')).toContain(`up.${partitionOf(CODE)}.${CODE}.tele.SENSOR`);
    await expect.poll(() => subjectsIn('READING_BATCHES')).toHaveLength(PARTITION_COUNT);
  });

  it('pages history in both directions without losing readings of one moment', async () => {
    const { service, gateway, publish, stored } = await startTelemetry();
    await Promise.all(
      [0, 3, 6, 9].map((n) => publish({ A: { Temperature: n, Humidity: n + 1, DewPoint: n + 2 } })),
    );
    await expect.poll(stored).toHaveLength(12);
    const readings = service.app.get(ReadingService);

    async function walk(order: 'asc' | 'desc') {
      const values: number[] = [];
      let cursor: string | undefined;
      do {
        const page = await readings.history({ companyId: gateway.companyId, siteIds: null } as Member, {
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

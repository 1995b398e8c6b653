import { Background } from '@valvur/kit';
import { describe, expect, it } from 'vitest';
import { Expiry } from '../retention/expiry.ts';
import { RetentionService } from '../retention/retention.service.ts';
import { TelemetryLog } from '../telemetry-log/telemetry-log.ts';
import { CODE, startTelemetry } from '../test/start-telemetry.ts';
import { Charts } from './charts.ts';
import { HOUR_MS, startOfHour } from './hours.ts';
import { IndexPacking } from './index-packing.ts';
import { Rollups } from './rollups.ts';

const DAY_HOURS = 24;

async function startHistory(kind: string) {
  const context = await startTelemetry();
  const { rig, service, caller, sql, stored } = context;
  const thisHour = startOfHour(rig.clock.now()).getTime();
  const timeOf = (hoursAgo: number) => new Date(thisHour - hoursAgo * HOUR_MS);

  /** Sends readings as `[hours ago, value]`, and waits until they are stored and rolled up. */
  async function send(...readings: [number, number][]) {
    const before = (await stored()).length;
    const pack = readings.map(([ago, v]) => ({ n: 'probe', kind, v, t: timeOf(ago).getTime() / 1000 }));
    await rig.jetstream.publish(`senml.${CODE}`, JSON.stringify(pack));
    await expect.poll(stored).toHaveLength(before + readings.length);
    await service.app.get(Rollups).rollUp();
    await context.compressAll();
  }

  async function chart(fromHoursAgo: number, toHoursAgo: number, maxPoints = 100) {
    const [series] = await sql`select sensor_id from series`;
    const span = { from: timeOf(fromHoursAgo).toISOString(), to: timeOf(toHoursAgo).toISOString() };
    return service.app.get(Charts).chart(caller, { sensorId: series!.sensorId, kind, ...span, maxPoints });
  }
  const rollups = () => sql`select min, max, mean, count from rollups order by hour`;
  return { ...context, send, chart, rollups };
}

describe('hourly rollups', () => {
  it('take in late data', async () => {
    const { send, rollups } = await startHistory('Temperature');
    await send([5.9, 4], [5.5, 6], [3, 1]);
    expect(await rollups()).toMatchObject([{ min: 4, max: 6, mean: 5, count: 2 }, { count: 1 }]);

    await send([5.7, 11]);

    expect(await rollups()).toMatchObject([{ min: 4, max: 11, mean: 7, count: 3 }, { count: 1 }]);
  });
});

describe('an old chunk', () => {
  it('takes less room once it is packed or compressed, and still refuses a repeat', async () => {
    const { service, sql, compressAll } = await startHistory('Temperature');
    const fill = () => sql`
      insert into readings (series_id, at, value)
      select unnest(array(select generate_series(1, 200))), timestamptz '2020-01-03' + minute * interval '1 minute', 1
      from generate_series(1, 300) as minute
      on conflict do nothing`;
    const bytes = async () => (await sql`select hypertable_size('readings') as bytes`)[0]!.bytes;
    await service.app.get(Background).stop();
    await fill();
    const before = await bytes();

    await service.app.get(IndexPacking).packOldest();
    await compressAll();

    expect(await bytes()).toBeLessThan(0.95 * before);
    expect(await service.app.get(IndexPacking).packOldest()).toBe(false);
    expect((await fill()).count).toBe(0);
  });
});

describe('extreme values', () => {
  it('cannot stop the rollups', async () => {
    const { rig, send, rollups, sql } = await startHistory('Unlisted');
    const huge = [-9000, -9001].map((t) => ({ n: 'probe', kind: 'Unlisted', v: 1e308, t }));
    await rig.jetstream.publish(`senml.${CODE}`, JSON.stringify(huge));

    await send([5.9, 5e-324], [5.5, 0]);

    expect(await rollups()).toMatchObject([{ mean: 0, count: 2 }]);
    await expect
      .poll(() => sql`select reason, count from rejections`)
      .toEqual([{ reason: 'out_of_range', count: 2 }]);
  });
});

describe('a chart', () => {
  it('picks its resolution, and keeps a single peak and dip at each', async () => {
    const { send, chart } = await startHistory('Temperature');
    const valueAt = (step: number) => ({ 700: 30, 701: -9 })[step] ?? 5;
    await send(
      ...Array.from({ length: 1440 }, (_, step): [number, number] => [50 - step / 30, valueAt(step)]),
    );

    const charts = [await chart(27, 26), await chart(30, 24), await chart(30 * DAY_HOURS, 0)];

    expect(charts.map(({ bucketSeconds }) => bucketSeconds)).toEqual([0, 300, 43_200]);
    expect(charts.map(({ points }) => points.reduce((sum, { count }) => sum + count, 0))).toEqual([
      30, 180, 1440,
    ]);
    for (const { points } of charts) {
      expect(Math.max(...points.map(({ max }) => max))).toBe(30);
      expect(Math.min(...points.map(({ min }) => min))).toBe(-9);
    }
  });

  it.each([
    ['a steady meter', [100, 101, 103, 106], 6],
    ['a reset', [100, 102, 1, 3], 5],
    ['a zero while the meter starts', [100, 0, 102, 103], 3],
    ['an older saved value after a power cut', [100, 105, 104, 106], 7],
  ])('counts the energy used across %s', async (_, totals, used) => {
    const { send, chart } = await startHistory('Total');

    await send(...totals.map((total, step): [number, number] => [9.7 - step * 0.6, total]));

    expect((await chart(10, 0)).increase).toBe(used);
    expect((await chart(10, 8.7)).increase! + (await chart(8.7, 0)).increase!).toBe(used);
  });
});

describe('retention', () => {
  it('says what a shorter time would delete, and deletes only that, once accepted', async () => {
    const { service, caller, send, stored, rollups } = await startHistory('Temperature');
    await send([100 * DAY_HOURS, 1], [40 * DAY_HOURS, 2], [29 * DAY_HOURS, 3]);
    const retention = service.app.get(RetentionService);
    expect(await retention.get(caller.companyId)).toEqual({ days: 731 });

    await expect(retention.change(caller.companyId, { days: 30, acceptLoss: false })).rejects.toThrow(
      '2 readings',
    );
    await service.app.get(Expiry).expire();
    expect(await stored()).toEqual([1, 2, 3]);
    await retention.change(caller.companyId, { days: 30, acceptLoss: true });
    await service.app.get(Expiry).expire();

    expect(await stored()).toEqual([3]);
    expect(await rollups()).toMatchObject([{ min: 3 }]);
  });
});

describe('the telemetry list', () => {
  it('pages across series without losing readings of one moment', async () => {
    const { service, caller, publish, stored } = await startTelemetry();
    for (const n of [0, 3, 6, 9]) await publish({ A: { Temperature: n, Humidity: n + 1, DewPoint: n + 2 } });
    await expect.poll(stored).toHaveLength(12);

    const values: unknown[] = [];
    let cursor: string | undefined;
    do {
      const page = await service.app.get(TelemetryLog).list(caller, { limit: 5, cursor });
      values.push(...page.items.map(({ value }) => value));
      cursor = page.nextCursor ?? undefined;
    } while (cursor);

    expect(values).toEqual((await stored()).toReversed());
  });
});

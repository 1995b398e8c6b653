import { BACK_TEST_DAYS, routes } from '@valvur/contracts';
import { expectCount } from '../rig/expect-count.ts';
import type { Fleet } from '../rig/fleet.ts';
import type { Rig } from '../rig/rig.ts';
import { medianOf, millisecondsOf } from '../rig/statistics.ts';
import { DAY_MS, type History, HOUR_MS, type Series } from './history.ts';

const RUNS = 5;

/** A sensor that has no other history gets a reading a minute, with one excursion a day. */
export async function benchBackTest(rig: Rig, fleet: Fleet, history: History): Promise<{ ms: number }> {
  const [series] = await rig.sql<[Series]>`
    select id, sensor_id, kind from telemetry.series
    where kind = 'Temperature' and id <> all(${history.series.map(({ id }) => id)}::int[])
      and sensor_id not in (select sensor_id from alerts.alarms where sensor_id is not null)
    limit 1`;
  const from = Math.ceil((Date.now() - BACK_TEST_DAYS * DAY_MS) / HOUR_MS + 1) * HOUR_MS;
  await history.write([series], { from, to: history.end, everyMs: 60_000 });
  const midnights = Math.ceil(history.end / DAY_MS) - Math.ceil(from / DAY_MS);

  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const ms = await millisecondsOf(async () => {
      const { alarmCount } = await rig.customer.call(routes.backTestRule, {
        body: fleet.ruleFor(series.sensorId),
      });
      expectCount('alarms in the back-test', alarmCount, midnights);
    });
    times.push(ms);
  }
  return { ms: medianOf(times) };
}

import { routes } from '@valvur/contracts';
import { until } from '@valvur/testing';
import type { Scenario, Trial } from '../scenario.ts';
import { READINGS_PER_EXCURSION } from '../workload/excursions.ts';
import { WATCHED_KIND } from '../workload/sender.ts';
import { type Connected, gatherCrowd } from './crowd.ts';

const USUAL_PER_SECOND = 500;
const FLOODER_PER_SECOND = 500;
const MINUTE = 60;

/** Another company's 200 gateways go to ten times their usual rate, which is still within their limits. */
export const surge: Scenario = {
  name: 'surge',
  keepsAlarmsOnTime: true,
  async strike(trial) {
    await using crowd = await gatherCrowd(trial, 200);
    const report = ({ gateway, client }: Connected): void => {
      client.publish(`tele/${gateway.code}/SENSOR`, JSON.stringify({ DS18B20: { Temperature: 5 } }));
    };
    const sent =
      (await crowd.sendFor(10, USUAL_PER_SECOND, report)) +
      (await crowd.sendFor(MINUTE, 10 * USUAL_PER_SECOND, report));

    let stored = 0;
    await until('the surge to be stored', 2_000, async () => {
      stored = (await crowd.stored('Temperature')).length;
      return stored >= sent;
    });
    trial.demand(stored === sent, `${stored} of the surge's ${sent} readings are stored`);
    trial.notes["the other company's readings"] = stored;
  },
};

/** In all, as many messages as the surge. */
export const flood: Scenario = {
  name: 'flood',
  keepsAlarmsOnTime: true,
  strike: (trial) => floodFrom(trial, 10),
};

/** Twice that, which is more than two cores can take in: alarms may be late, and all else must hold. */
export const overflow: Scenario = { name: 'overflow', strike: (trial) => floodFrom(trial, 20) };

/** Another company's gateways send ten times what they may, and every second message of theirs trips its rule. */
async function floodFrom(trial: Trial, gateways: number): Promise<void> {
  const { deployment, workload, notes, demand } = trial;
  await using crowd = await gatherCrowd(trial, gateways);
  await crowd.sendFor(5, gateways, (member) => reportGas(member, 0));
  notes['messages offered'] = await crowd.sendFor(MINUTE, gateways * FLOODER_PER_SECOND, (member, round) =>
    reportGas(member, round % 2),
  );

  const { items } = await workload.staff.call(routes.listGateways, { query: {} });
  const turnedAway = items.filter(({ lastProblem }) => lastProblem?.reason === 'flooding').length;
  demand(turnedAway === gateways, `Only ${turnedAway} flooders were turned away`);
  const alarms = await deployment.sql`
    select from alerts.alarms where gateway_id = any(${items.map(({ id }) => id)}::uuid[])`;
  notes["the flooder's alarms"] = alarms.length;
}

/** A measurement, not a promise: how long others' alarms wait while 500 real ones of one company go out together. */
export const storm: Scenario = {
  name: 'storm',
  async strike(trial) {
    await using crowd = await gatherCrowd(trial, 500);
    await crowd.sendFor(1, 500, (member) => reportGas(member, 0));
    await trial.workload.goOnFor(READINGS_PER_EXCURSION);
    const startedAt = performance.now();
    await crowd.sendFor(1, 500, (member) => reportGas(member, 1));
    await until("the storm's webhook calls", 100, async () => crowd.calls.length >= crowd.members.length);
    trial.notes['until the last of the storm was sent, ms'] = Math.round(performance.now() - startedAt);
  },
};

function reportGas({ gateway, client }: Connected, value: number): void {
  client.publish(
    `senml/${gateway.code}/pack`,
    JSON.stringify([{ n: 'detector', u: WATCHED_KIND, v: value }]),
  );
}

import { setTimeout } from 'node:timers/promises';
import type { Scenario } from '../scenario.ts';
import { type Connected, gatherCrowd } from './crowd.ts';
import { UNSAFE_MS } from './server-outages.ts';

const KILLS = 5;
const PER_SECOND = 2_000;
const SENDING_SECONDS = 4;

/** A measurement, not a promise: how many messages had a PUBACK, at QoS 1, and died with the broker. */
export const mqttLoss: Scenario = {
  name: 'mqtt-loss',
  async strike(trial) {
    const { deployment, workload, notes, random } = trial;
    await using crowd = await gatherCrowd(trial, 100);
    const acknowledgedByKill: string[][] = [];
    let number = 0;

    for (let kill = 0; kill < KILLS; kill++) {
      const acknowledged: string[] = [];
      const report = ({ gateway, client }: Connected): void => {
        if (!client.connected) return;
        const value = number++;
        client.publish(
          `tele/${gateway.code}/SENSOR`,
          JSON.stringify({ COUNTER: { C1: value } }),
          { qos: 1 },
          (error) => {
            if (!error) acknowledged.push(`${gateway.id} ${value}`);
          },
        );
      };
      const sending = crowd.sendFor(SENDING_SECONDS, PER_SECOND, report);
      await setTimeout((SENDING_SECONDS - 0.1 - random()) * 1000);
      const sinceMs = Date.now() - UNSAFE_MS;
      for (const { member } of deployment.natsNodes) await member.kill();
      await sending;
      trial.excuse(['mqtt'], sinceMs);
      for (const { member } of deployment.natsNodes) await member.start();
      await workload.goOnFor(20);
      acknowledgedByKill.push(acknowledged);
    }

    await workload.goOnFor(30);
    const stored = new Set(await crowd.stored('Counter'));
    trial.demand(stored.size > 0, 'Nothing was stored, so nothing was measured');
    notes['acknowledged, by kill'] = acknowledgedByKill.map(({ length }) => length).join(', ');
    notes['lost, by kill'] = acknowledgedByKill
      .map((keys) => keys.filter((key) => !stored.has(key)).length)
      .join(', ');
  },
};

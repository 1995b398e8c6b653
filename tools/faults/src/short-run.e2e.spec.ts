import { removeDir } from '@valvur/testing';
import { expect, it } from 'vitest';
import type { Verdict } from './checker/check.ts';
import { settledVerdict } from './checker/settle.ts';
import { runScenario } from './run-scenario.ts';
import type { Trial } from './scenario.ts';
import { killAndStart } from './scenarios/kills.ts';
import { poison } from './scenarios/poison.ts';
import { natsOutages, postgresOutages } from './scenarios/server-outages.ts';

async function sabotage({ deployment: { sql, nats }, workload }: Trial) {
  const { gateway } = workload.senders[0]!;
  await sql`
    delete from telemetry.readings where value = 7
      and series_id = (select id from telemetry.series where gateway_id = ${gateway.id} and kind = 'Counter')`;
  workload.webhook.calls.shift();
  const callsBefore = workload.webhook.calls.length;
  nats.publish(`tele.${gateway.code}.LWT`, 'Offline');
  await expect.poll(() => workload.webhook.calls.length).toBe(callsBefore + 2);
}

it('keeps every promise through kills and poison, by a checker that notices sabotage', async () => {
  let verdict: Verdict | undefined;
  async function strike(trial: Trial) {
    await killAndStart(trial, ['telemetry', 'notifications', 'devices']);
    await postgresOutages({ quickKills: 1 }).strike(trial);
    await killAndStart(trial, ['alerts', 'edge']);
    await natsOutages({ quickKills: 1 }).strike(trial);
    await poison.strike(trial);
    trial.workload.calmDown();
    await trial.workload.goOnFor(5);
    verdict = await settledVerdict(trial, 60_000);
    await sabotage(trial);
    await settledVerdict(trial, 2_000);
  }

  const scenario = { name: 'short', mayDropRequests: true, strike } as const;
  const { violations, logs } = await runScenario(scenario, { seed: 1, settlingMs: 0 });

  expect(verdict?.violations).toEqual([]);
  expect(verdict?.alarms).toBeGreaterThan(20);
  expect(violations.toSorted()).toEqual([
    expect.stringMatching(/^Alarm \S+ had 0 webhook calls$/),
    expect.stringContaining('Sample gateway 0 (nats): a false alarm of "Sample offline rule"'),
    'Sample gateway 0 (nats): reading 7 is stored 0 times',
  ]);
  await removeDir(logs!);
}, 400_000);

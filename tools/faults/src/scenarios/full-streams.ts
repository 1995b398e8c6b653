import { until } from '@valvur/testing';
import type { Scenario, Trial } from '../scenario.ts';
import { READINGS_PER_EXCURSION } from '../workload/excursions.ts';
import { UNSAFE_MS } from './server-outages.ts';

const SMALL = String(512 * 1024);

/** Alerts is away until its stream is full, and then the uplink stream behind it. */
export function fullStreams(natsNodes: number): Scenario {
  return {
    name: natsNodes > 1 ? 'full-cluster' : 'full-streams',
    shape: { natsNodes, settings: { UPLINK_STREAM_BYTES: SMALL, BATCH_STREAM_BYTES: SMALL } },
    async strike(trial) {
      const { deployment, workload, excuse } = trial;
      await workload.goOnFor(READINGS_PER_EXCURSION / 2);
      const alerts = deployment.replicasOf('alerts');
      await Promise.all(alerts.map((member) => member.kill()));
      const fullAtMs = await untilRefused(trial);

      await Promise.all(alerts.map((member) => member.start()));
      await workload.goOnFor(READINGS_PER_EXCURSION / 2);
      // MQTT has no way to refuse.
      excuse(['mqtt'], fullAtMs - UNSAFE_MS);
      await workload.goOnFor(READINGS_PER_EXCURSION);
    },
  };
}

/** Returns when the first gateway was told that the stream is full. */
async function untilRefused({ workload, notes }: Trial): Promise<number> {
  const answered = workload.senders.filter(({ doorName }) => doorName !== 'mqtt');
  const firstRefusals = (): ({ atMs: number; reason: string } | undefined)[] =>
    answered.map(({ refusals }) => refusals.find(({ reason }) => reason.includes('is full')));
  await until('every gateway to be told of the full stream', 250, async () => firstRefusals().every(Boolean));
  notes['refusal'] = firstRefusals()[0]?.reason ?? '';
  return Math.min(...firstRefusals().map((refusal) => refusal?.atMs ?? Infinity));
}

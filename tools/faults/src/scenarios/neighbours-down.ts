import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '@valvur/servers';
import type { Scenario } from '../scenario.ts';
import { READINGS_PER_EXCURSION } from '../workload/excursions.ts';

/** Billing, content, identity and the dashboard's files are all away together. */
export const neighboursDown: Scenario = {
  name: 'neighbours',
  keepsAlarmsOnTime: true,
  mayDropRequests: true,
  async strike({ deployment, workload, demand, notes }) {
    const { dataDir, url } = deployment.plan;
    const dashboard = join(dataDir, 'dashboard');
    await cp(join(ROOT, 'frontends/dashboard/dist'), dashboard, { recursive: true });
    for (const edge of deployment.replicasOf('edge')) {
      await edge.stop();
      await edge.start({ REMOTES: JSON.stringify({ dashboard }) });
    }
    const isDashboardThere = async (): Promise<boolean> =>
      (await fetch(`${url}/remotes/dashboard/mf-manifest.json`)).ok;
    demand(await isDashboardThere(), 'The dashboard was missing to begin with');

    const members = (['billing', 'content', 'identity'] as const).flatMap(deployment.replicasOf);
    await rm(dashboard, { recursive: true });
    await Promise.all(members.map((member) => member.kill()));
    const [sinceMs, callsBefore] = [Date.now(), workload.webhook.calls.length];
    // A minute, which is longer than anything that identity said is remembered.
    await workload.goOnFor(5 * READINGS_PER_EXCURSION);
    demand(!(await isDashboardThere()), 'The dashboard was not down');
    const refusals = workload.senders
      .flatMap((sender) => sender.refusals)
      .filter(({ atMs }) => atMs > sinceMs);
    demand(refusals.length === 0, `Gateways were refused ${refusals.length} times: ${refusals[0]?.reason}`);
    notes['webhook calls meanwhile'] = workload.webhook.calls.length - callsBefore;
    await Promise.all(members.map((member) => member.start()));
  },
};

import { setTimeout } from 'node:timers/promises';
import { SERVICES } from '@valvur/contracts';
import type { Member } from '../deployment/member.ts';
import type { Scenario, Trial } from '../scenario.ts';
import { PanelUser } from '../workload/panel-user.ts';

/** As the charts wait between taking a pod out of its Service and SIGTERM. */
const PRE_STOP_MS = 5_000;

const MORE_USERS = 7;

/** Services that are replaced at the same time. More would only starve each other of the two cores. */
const AT_ONCE = 2;

/** Replaces each replica of each service, as `helm upgrade` does. Nobody may notice. */
export const rollingRestart: Scenario = {
  name: 'rolling',
  shape: { replicas: 2, settings: { DRAIN_SECONDS: '5' } },
  async strike(trial) {
    const { deployment, workload, demand, notes } = trial;
    const token = await workload.owner.token();
    const users = Array.from(
      { length: MORE_USERS },
      (_, index) => new PanelUser(deployment.plan.url, token, index + 1),
    );
    const over = new AbortController();
    const sinceMs = Date.now();
    const using = users.map((user) => user.run(over.signal));
    try {
      for (let first = 0; first < SERVICES.length; first += AT_ONCE) {
        const wave = SERVICES.slice(first, first + AT_ONCE).map(deployment.replicasOf);
        await Promise.all(wave.map((replicas) => replaceInTurn(trial, replicas)));
      }
    } finally {
      over.abort();
      await Promise.all(using);
    }

    const answers = [workload.user, ...users].flatMap((user) => user.answers);
    for (const { path, status, cause, askedAtMs } of answers)
      demand(
        askedAtMs < sinceMs || !cause,
        `At ${new Date(askedAtMs).toISOString()}, ${path} got ${status}: ${cause}`,
      );
    for (const { doorName, refusals } of workload.senders) {
      for (const { atMs, reason } of refusals)
        demand(atMs < sinceMs, `At ${new Date(atMs).toISOString()}, the ${doorName} door failed: ${reason}`);
    }
    notes['panel requests'] = answers.length;
  },
};

async function replaceInTurn({ demand }: Trial, replicas: Member[]): Promise<void> {
  for (const member of replicas) {
    member.isServing = false;
    await setTimeout(PRE_STOP_MS);
    const ending = await member.stop();
    demand(ending === 'exit code 0', `${member.name} stopped with ${ending}`);
    await member.start();
  }
}

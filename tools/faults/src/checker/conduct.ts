import type { Scenario, Trial } from '../scenario.ts';

/** The lowest limit that the charts give a service. */
const MEMORY_BOUND_MIB = 768;

/** How the processes and the API behaved along the way. */
export function checkConduct(scenario: Scenario, trial: Trial, peaksMib: Map<string, number>): void {
  const { deployment, workload, demand } = trial;
  for (const { name, crashes } of deployment.members)
    demand(crashes.length === 0, `${name} ended by itself: ${crashes.join(', ')}`);
  for (const [name, mib] of peaksMib) demand(mib <= MEMORY_BOUND_MIB, `${name} grew to ${mib} MiB`);
  for (const { path, status, cause } of workload.user.answers) {
    const isProper = status === 0 ? !!scenario.mayDropRequests : status < 300 || status === 503;
    demand(isProper, `A request for ${path} got ${status}: ${cause}`);
  }
}

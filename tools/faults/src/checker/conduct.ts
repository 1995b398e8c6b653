import type { Scenario, Trial } from '../scenario.ts';

/** Two thirds of the lowest limit that the charts give a service. */
const MEMORY_BOUND_MIB = 512;

/** How the processes and the API behaved along the way. */
export function checkConduct(scenario: Scenario, trial: Trial, peaksMib: Map<string, number>): void {
  const { deployment, workload, require } = trial;
  for (const { name, crashes } of deployment.members)
    require(crashes.length === 0, `${name} ended by itself: ${crashes.join(', ')}`);
  for (const [name, mib] of peaksMib) require(mib <= MEMORY_BOUND_MIB, `${name} grew to ${mib} MiB`);
  for (const { path, status, cause } of workload.user.answers) {
    const isProper = status === 0 ? !!scenario.mayDropRequests : status < 300 || status === 503;
    require(isProper, `A request for ${path} got ${status}: ${cause}`);
  }
}

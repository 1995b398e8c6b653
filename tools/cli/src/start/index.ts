// The parts of `valvur start`, for the fault tests, which run the processes themselves.
export { ensureAccounts } from './accounts.ts';
export { pickPorts } from './addresses.ts';
export type { Infrastructure, StackPlan } from './infrastructure.ts';
export { loadSecrets, type Secrets } from './secrets.ts';
export { serviceLaunches } from './services.ts';

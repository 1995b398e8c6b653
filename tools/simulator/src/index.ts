export { Fleet, type FleetOptions, type FleetStatus } from './fleet.ts';
export type { GatewaySpec } from './gateway.ts';
export type { Moment } from './moment.ts';
export { noise } from './noise.ts';
export { fiveReadingPayload, type Limit, SCENARIO_NAMES, type ScenarioName, SCENARIOS } from './scenarios.ts';

import type { Scenario } from '../scenario.ts';
import { cluster } from './cluster.ts';
import { fullStreams } from './full-streams.ts';
import { hangingProviders } from './hanging-providers.ts';
import { kills } from './kills.ts';
import { mqttLoss } from './mqtt-loss.ts';
import { neighboursDown } from './neighbours-down.ts';
import { flood, overflow, storm, surge } from './overload.ts';
import { pausedCouriers, pausedOwners } from './pauses.ts';
import { poison } from './poison.ts';
import { rollingRestart } from './rolling-restart.ts';
import { diskWiped, natsOutages, postgresOutages } from './server-outages.ts';

const OUTAGES = { quickKills: 3, awayMs: 2 * 60_000 };

export const SCENARIOS: Scenario[] = [
  kills(100),
  postgresOutages(OUTAGES),
  natsOutages(OUTAGES),
  cluster,
  pausedOwners,
  pausedCouriers,
  rollingRestart,
  diskWiped,
  surge,
  flood,
  overflow,
  storm,
  fullStreams(1),
  fullStreams(3),
  hangingProviders,
  poison,
  neighboursDown,
  mqttLoss,
];

import { join } from 'node:path';
import { UserError } from '@valvur/servers';
import { Fleet, type FleetStatus, SCENARIO_NAMES, SCENARIOS } from '@valvur/simulator';
import { ApiClient } from '../api/client.ts';
import { Session } from '../api/session.ts';
import { aborted } from '../interruption.ts';
import { runningStack } from '../running-stack.ts';
import { enrol, specsOf, type WantedGateway } from './roster.ts';

const STATUS_EVERY_MS = 5000;
const PROGRESS_EVERY = 500;

export interface SimulateOptions {
  readonly dataDir: string;
  readonly gateways: number;
  /** Seconds, as is `duration`. */
  readonly interval: number;
  readonly duration?: number;
  readonly ramp: number;
  readonly seed: number;
}

export async function simulate(options: SimulateOptions, signal: AbortSignal): Promise<void> {
  const { dataDir, gateways: count, duration } = options;
  const stack = runningStack(dataDir);
  const customer = new Session(new ApiClient(stack.url, signal), stack.accounts.customer);
  const gateways = await enrol(
    customer,
    join(dataDir, 'simulated-gateways.json'),
    wantedGateways(count),
    (done) => {
      if (done % PROGRESS_EVERY === 0 || done === count)
        console.error(`Registered ${done} of ${count} gateways`);
    },
  );

  console.error(`Simulating ${count} gateways of ${stack.accounts.customer.email}. Press Ctrl-C to stop.`);
  const specs = specsOf(gateways, options.seed, stack);
  const fleet = new Fleet(specs, { intervalMs: options.interval * 1000, connectionsPerSecond: options.ramp });
  const ticker = setInterval(() => console.error(describe(fleet.status, count)), STATUS_EVERY_MS);
  const timeUp = new AbortController();
  const timer = duration === undefined ? undefined : setTimeout(() => timeUp.abort(), duration * 1000);
  await Promise.race([aborted(signal), aborted(timeUp.signal)]);
  clearInterval(ticker);
  clearTimeout(timer);

  const { status } = fleet;
  await fleet.stop();
  console.log(describe(status, count));
  if (status.sent === 0) throw new UserError('No gateway got to send anything.');
}

/** The scenarios in turn. */
function wantedGateways(count: number): WantedGateway[] {
  const rounds = Array.from({ length: Math.ceil(count / SCENARIO_NAMES.length) }, (_, round) =>
    SCENARIO_NAMES.map((scenario) => ({
      name: `${SCENARIOS[scenario].title} ${round + 1} (simulated)`,
      scenario,
    })),
  );
  return rounds.flat().slice(0, count);
}

function describe({ connected, sent, errors, lastError }: FleetStatus, count: number): string {
  const trouble = errors > 0 ? `, ${errors} errors (last: ${lastError})` : '';
  return `${connected} of ${count} gateways connected, ${sent} messages sent${trouble}`;
}

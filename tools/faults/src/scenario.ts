import type { Deployment, Shape } from './deployment/deployment.ts';
import type { DoorName } from './workload/doors.ts';
import type { MailServer } from './workload/providers.ts';
import type { Workload } from './workload/workload.ts';

/** What a scenario has to work with. */
export interface Trial {
  deployment: Deployment;
  workload: Workload;
  mail: MailServer;
  /** From 0 up to 1, in an order that the seed fixes. */
  random: () => number;
  /** Fails the scenario, without stopping it, unless that holds. */
  demand: (holds: boolean, violation: string) => void;
  /** Figures for the results. */
  notes: Record<string, number | string>;
  /** Call each time that notifications is struck: what it was sending just then may come again, under the same id. */
  allowRepeats: () => void;
  /** Lets readings be lost that these doors acknowledged from `sinceMs` until now. They are counted. */
  excuse: (doors: DoorName[], sinceMs: number) => void;
}

export interface Scenario {
  name: string;
  shape?: Shape;
  /** Edge itself is struck, so a request may get no answer. */
  mayDropRequests?: true;
  /** Every alarm must reach its webhook promptly, the fault notwithstanding. */
  keepsAlarmsOnTime?: true;
  /** Does the harm, and leaves every process running again. */
  strike: (trial: Trial) => Promise<void>;
}

import type { Condition, WeeklyWindow } from '@valvur/contracts';

/** Every time in the evaluator is in Unix microseconds. It has no clock of its own. */
export const SECOND = 1e6;

export interface Pause {
  fromMicros: number;
  untilMicros: number;
  weekly: WeeklyWindow | null;
}

/** A rule as it applies to one sensor, or to one gateway. */
export interface Judging {
  condition: Condition;
  forSeconds: number;
  hysteresis: number;
  schedule: WeeklyWindow | null;
  timeZone: string;
  maintenance: Pause[];
  /** It raises nothing before this. */
  activeMicros: number;
  sensorIntervalSeconds: number;
  gatewayIntervalSeconds: number;
}

export type Reading = [atMicros: number, value: number];

/** A condition on values that is true, and has raised no alarm yet. */
export interface Breach {
  sinceMicros: number;
  /** Set when it was last confirmed after being unknown. */
  notBeforeMicros: number;
  latest: Reading;
  /** How far its device's clock is behind the broker's. */
  lagMicros: number;
  evidence: Reading[];
}

export interface GatewayPresence {
  heardMicros: number;
  /** Its longest recent pause between messages. */
  usualGapMicros?: number;
  offlineMicros?: number;
  neverHeard?: true;
}

/** How often it has lately fired. */
export interface Flapping {
  sinceMicros: number;
  alarms: number;
  held?: HeldEnd;
}

export interface HeldEnd {
  end: Resolve;
  arrivalMicros: number;
}

/** Plain JSON. Each condition uses the parts that it needs. */
export interface WatchState {
  breach?: Breach;
  firing?: { sinceMicros: number; value: number | null; evidenceCount: number; isGatewayDead: boolean };
  /** Readings until then came from history, and may come again live. */
  seededMicros?: number;
  steady?: Reading;
  recent?: [lastMicros: number, min: number, max: number][];
  heardMicros?: number;
  gateway?: GatewayPresence;
  flapping?: Flapping;
}

export type Input = {
  atMicros: number;
  /** Since when we have been able to hear gateways without a break. */
  listeningMicros: number;
} & (
  | { type: 'reading'; value: number; lagMicros: number }
  | { type: 'presence'; online: boolean }
  | { type: 'tick' }
);

export interface Fire {
  type: 'fire';
  atMicros: number;
  beganMicros: number;
  value: number | null;
  evidence: Reading[];
  isGatewayDead: boolean;
}

interface Resolve {
  type: 'resolve';
  atMicros: number;
  value: number | null;
}

export type Outcome = Fire | { type: 'observe'; atMicros: number; value: number } | Resolve;

export interface Evaluation {
  /** The very same object when nothing changed. */
  state: WatchState;
  outcomes: Outcome[];
}

/** An alarm that comes unless something is heard first. */
export interface Due {
  fire: Fire;
  /** The first tick that can raise it. */
  wakeMicros: number;
}

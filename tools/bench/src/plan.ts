export const SCENARIOS = ['drain', 'api', 'sustained', 'replicas'] as const;
export type Scenario = (typeof SCENARIOS)[number];

/** How large a run is. Results carry it, so that a quick run's figures never pass for a full one's. */
export interface Plan {
  gateways: number;
  /** From each gateway, in one backlog. */
  messages: number;
  /** Of each drain; the median counts. */
  runs: number;
  /** Series with a year of readings, one every five minutes. */
  historySeries: number;
  apiSeconds: number;
  sustainedSeconds: number;
  /** Of each step in the search for the highest rate. */
  stepSeconds: number;
}

export const FULL: Plan = {
  gateways: 5_000,
  messages: 80,
  runs: 3,
  historySeries: 200,
  apiSeconds: 60,
  sustainedSeconds: 60,
  stepSeconds: 20,
};

export const QUICK: Plan = {
  gateways: 1_000,
  messages: 80,
  runs: 1,
  historySeries: 20,
  apiSeconds: 10,
  sustainedSeconds: 10,
  stepSeconds: 5,
};

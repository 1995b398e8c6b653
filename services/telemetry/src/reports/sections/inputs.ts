import type { AlarmRecord, Language, ReportDetails } from '@valvur/contracts';
import type { CounterStep } from '../figures/consumption.ts';
import type { Tally } from '../figures/holding.ts';
import type { Span } from '../figures/span.ts';
import type { StandingChange } from '../figures/uptime.ts';

export interface ReportedSeries {
  /** Null if the sensor has never reported the kind. */
  seriesId: number | null;
  sensorId: string;
  gatewayId: string;
  kind: string;
  /** The sensor's, with its gateway's. */
  name: string;
  siteId: string | null;
  siteName: string | null;
  expectedIntervalSeconds: number;
}

export interface GatewayStanding {
  id: string;
  name: string;
  siteName: string | null;
  changes: StandingChange[];
}

/** What a report is about, and the only ways that it gets its data. */
export interface ReportInputs {
  report: ReportDetails;
  series: ReportedSeries[];
  period: Span;
  timeZone: string;
  language: Language;
  tally: (series: ReportedSeries, tallies: Tally[]) => Promise<void>;
  eachStep: (series: ReportedSeries, take: (step: CounterStep) => void) => Promise<void>;
  /** Those of its sensors, or else of its sites, that were open in the period; oldest first. */
  alarms: () => Promise<AlarmRecord[]>;
  gateways: () => Promise<GatewayStanding[]>;
  /** Throws once a report has too many. */
  countRows: (rows: number) => void;
}

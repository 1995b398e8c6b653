import type { Alarm, Delivery } from '@valvur/contracts';
import type { Call } from '../workload/providers.ts';

export interface SentReading {
  number: number;
  isHigh: boolean;
  /** When it was acknowledged. */
  atMs: number;
  /** False where a stated limit lets it be lost. */
  isPromised: boolean;
}

export interface GatewayEvidence {
  name: string;
  /** In order of their numbers. */
  acknowledged: SentReading[];
  stored: { number: number; at: string }[];
  alarms: Pick<Alarm, 'id' | 'ruleId' | 'ruleName' | 'beganAt' | 'state'>[];
}

/** What the gateways and providers saw, beside what the product's API says. */
export interface Evidence {
  ruleId: string;
  gateways: GatewayEvidence[];
  calls: Call[];
  /** The record of each alarm's e-mail. */
  deliveries: Pick<Delivery, 'id' | 'alarmId'>[];
  /** Of every mail that the server took, repeats included. */
  mailIds: string[];
}

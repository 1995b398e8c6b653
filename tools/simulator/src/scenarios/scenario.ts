import type { Dialect } from '@valvur/contracts';
import type { Moment } from '../moment.ts';

/** By kind, in the catalogue's units. The firmware turns them into its own words and units. */
export type Readings = Record<string, number>;

export interface Device {
  /** The key of the sensor that it appears as. On Tasmota, `0x…` is a Zigbee device and `POWERn` a relay. */
  readonly key: string;
  /** Only Tasmota's Zigbee devices have one beside their key. */
  readonly name?: string;
  /** It obeys commands if it reports `Switch`; `isOn` is what it was last told, and true at first. */
  readonly read: (moment: Moment, isOn: boolean) => Readings;
}

/** A limit that the scenario keeps to, except perhaps during an incident. */
export interface Limit {
  readonly name: string;
  readonly sensorKey: string;
  readonly kind: string;
  readonly condition: { readonly type: 'above' | 'below'; readonly value: number };
  readonly forSeconds: number;
}

export interface Scenario {
  readonly title: string;
  readonly dialect: Dialect;
  readonly devices: readonly Device[];
  readonly limits: readonly Limit[];
}

export function limit(
  name: string,
  sensorKey: string,
  kind: string,
  condition: Limit['condition'],
  forSeconds = 15,
): Limit {
  return { name, sensorKey, kind, condition, forSeconds };
}

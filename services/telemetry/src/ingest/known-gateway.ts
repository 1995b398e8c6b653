import type { GatewayCopy } from '../gateways/gateway-copies.ts';

export interface KnownSensor {
  id: string;
  /** The series' ids by kind. */
  series: Map<string, number>;
}

/** What a partition's owner remembers of a gateway, so that the path of a reading asks nobody. */
export interface KnownGateway extends GatewayCopy {
  /** By key. */
  sensors: Map<string, KnownSensor>;
}

import type { Calibration, SensorCategoryName } from '@valvur/contracts';
import type { ZigbeeDevice } from '../decoding/decoded.ts';

export interface KnownSeries {
  id: number;
  calibration: Calibration | undefined;
  /** A reading before this is backfill. */
  newestMicros: number;
  /** The value at that time, if this owner has seen it. */
  newestValue?: number;
  /** The hour, counted from 1970, that is known to be marked as stale. */
  markedHour: number;
  /** The newest, whether or not it was believed. */
  lastValue: number | undefined;
}

export interface KnownSensor {
  id: string;
  gatewayId: string;
  category: SensorCategoryName | null;
  firstMicros: number;
  /** By kind. */
  series: Map<string, KnownSeries>;
}

/** What a partition's owner remembers of a gateway, so that the path of a reading asks nobody. */
export interface KnownGateway {
  id: string;
  companyId: string;
  siteId: string | null;
  code: string;
  retentionDays: number;
  /** By key. */
  sensors: Map<string, KnownSensor>;
  /** Also of sensors that were merged, so that none is given out twice. */
  sensorIds: Set<string>;
  /** Zigbee2MQTT's last device list, by name. */
  zigbeeDevices: Map<string, ZigbeeDevice> | undefined;
}

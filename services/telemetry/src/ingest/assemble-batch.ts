import type { BatchedReading, BatchEntry, RejectionReason } from '@valvur/contracts';
import type { KnownGateway } from './known-gateway.ts';
import type { RawMessage, Uplink } from './raw-message.ts';

export interface RejectionRow {
  gatewayId: string;
  reason: RejectionReason;
  count: number;
  arrivalMicros: number;
}

export interface AssembledBatch {
  /** Readings as parallel columns, which is how they are inserted. */
  rows: { seriesIds: number[]; arrivalMicros: number[]; values: number[] };
  rejections: RejectionRow[];
  entries: BatchEntry[];
  /** Each gateway in `entries`, by id. */
  gateways: Map<string, KnownGateway>;
  /** Messages under a code that no gateway has. */
  strays: number;
}

/** Lays decoded messages out for storing and publishing. A reading that has no series was over a limit. */
export function assembleBatch(messages: RawMessage[], gateways: Map<string, KnownGateway>): AssembledBatch {
  const batch: AssembledBatch = {
    rows: { seriesIds: [], arrivalMicros: [], values: [] },
    rejections: [],
    entries: [],
    gateways: new Map(),
    strays: 0,
  };
  for (const message of messages) {
    if (message.type === 'tick') {
      batch.entries.push(message);
      continue;
    }
    const gateway = gateways.get(message.code);
    if (gateway) addUplink(batch, message, gateway);
    else batch.strays++;
  }
  return batch;
}

function addUplink(batch: AssembledBatch, uplink: Uplink, gateway: KnownGateway): void {
  const { sequence, arrivalMicros, online, decoded } = uplink;
  const readings: BatchedReading[] = [];
  const rejected = [...decoded.rejected];
  const taken = new Map<number, number>();

  for (const { sensor: key, kind, value } of decoded.readings) {
    const sensor = gateway.sensors.get(key);
    const seriesId = sensor?.series.get(kind);
    if (!sensor || seriesId === undefined) {
      rejected.push(sensor ? 'too_many_series' : 'too_many_sensors');
      continue;
    }
    // A series has one value at a time, and alerts must judge only what history can show.
    if (taken.has(seriesId)) {
      if (taken.get(seriesId) !== value) rejected.push('conflicting_values');
      continue;
    }
    taken.set(seriesId, value);
    batch.rows.seriesIds.push(seriesId);
    batch.rows.arrivalMicros.push(arrivalMicros);
    batch.rows.values.push(value);
    readings.push([sensor.id, kind, value]);
  }

  if (rejected.length > 0) {
    for (const [reason, { length: count }] of Map.groupBy(rejected, (reason) => reason)) {
      batch.rejections.push({ gatewayId: gateway.id, reason, count, arrivalMicros });
    }
  }
  if (online !== undefined) {
    batch.entries.push({ type: 'uplink', sequence, arrivalMicros, gatewayId: gateway.id, online, readings });
    batch.gateways.set(gateway.id, gateway);
  }
}

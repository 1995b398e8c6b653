import { Injectable } from '@nestjs/common';
import {
  type BatchEntry,
  instantOfMicros,
  type Reading,
  type ReadingBatch,
  subjects,
} from '@valvur/contracts';
import { Broker, type OwnedPartition } from '@valvur/kit';
import type { AssembledBatch } from './assemble-batch.ts';
import { splitToFit } from './split-to-fit.ts';

/** Keeps a message inside NATS's limit, even with the longest names. */
const LIVE_READINGS_PER_MESSAGE = 1_000;

/** Passes stored readings on: all of them to alerts, and the newest to browsers. */
@Injectable()
export class BatchPublisher {
  constructor(private readonly broker: Broker) {}

  async publishBatch(partition: OwnedPartition, entries: BatchEntry[]): Promise<void> {
    for (const part of splitToFit(entries)) {
      const batch: ReadingBatch = { uplinkStreamCreatedAt: partition.streamCreatedAt, entries: part };
      await this.broker.publish(subjects.readingBatch(partition.number), batch);
    }
  }

  /** Not stored and not acknowledged: a browser that missed one refetches. */
  publishLive({ entries, gateways }: AssembledBatch): void {
    const uplinks = entries.filter((entry) => entry.type === 'uplink');
    for (const [gatewayId, ofGateway] of Map.groupBy(uplinks, (uplink) => uplink.gatewayId)) {
      const newest = new Map<string, Reading>();
      for (const { arrivalMicros, readings } of ofGateway.toReversed()) {
        const arrivedAt = instantOfMicros(arrivalMicros);
        for (const [sensorId, kind, value, atMicros] of readings.toReversed()) {
          if (newest.has(sensorId + kind)) continue;
          const at = atMicros === undefined ? arrivedAt : instantOfMicros(atMicros);
          newest.set(sensorId + kind, { gatewayId, sensorId, kind, value, at });
        }
      }
      const { companyId = 'none', siteId = null } = gateways.get(gatewayId) ?? {};
      const subject = subjects.liveReadings(companyId, siteId, gatewayId);
      const values = [...newest.values()].toReversed();
      for (let start = 0; start < values.length; start += LIVE_READINGS_PER_MESSAGE) {
        this.broker.connection.publish(
          subject,
          JSON.stringify(values.slice(start, start + LIVE_READINGS_PER_MESSAGE)),
        );
      }
    }
  }
}

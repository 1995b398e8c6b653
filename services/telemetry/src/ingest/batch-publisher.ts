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
import type { KnownGateway } from './known-gateway.ts';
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
  publishLive({ news }: AssembledBatch): void {
    const byGateway = new Map<KnownGateway, Reading[]>();
    // A message's readings come in a row and share a time, which is dear to write.
    let [atMicros, at] = [Number.NaN, ''];
    for (const [{ newestMicros, newestValue: value = 0 }, { gateway, sensorId, kind }] of news) {
      if (newestMicros !== atMicros) [atMicros, at] = [newestMicros, instantOfMicros(newestMicros)];
      const readings = byGateway.get(gateway) ?? [];
      readings.push({ gatewayId: gateway.id, sensorId, kind, value, at });
      byGateway.set(gateway, readings);
    }

    for (const [{ id, companyId, siteId }, readings] of byGateway) {
      const subject = subjects.liveReadings(companyId, siteId, id);
      for (let start = 0; start < readings.length; start += LIVE_READINGS_PER_MESSAGE) {
        const some = readings.slice(start, start + LIVE_READINGS_PER_MESSAGE);
        this.broker.connection.publish(subject, JSON.stringify(some));
      }
    }
  }
}

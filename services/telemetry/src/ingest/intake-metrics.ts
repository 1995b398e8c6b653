import { Injectable } from '@nestjs/common';
import { streams } from '@valvur/contracts';
import { Metrics, OwnStreams } from '@valvur/kit';
import type { RejectionRow } from './log-rows.ts';

/** A stream that holds this share of its bound is dropping its oldest messages, or about to. */
const FULL = 0.95;

/** Counted once a batch. A message that comes again is counted again. */
@Injectable()
export class IntakeMetrics {
  private readonly messages;
  private readonly readings;
  private readonly rejections;

  constructor(metrics: Metrics, ownStreams: OwnStreams) {
    this.messages = metrics.counter('uplinks_total', "Gateways' messages that were read");
    this.readings = metrics.counter('readings_total', 'Readings that were stored');
    this.rejections = metrics.counter('rejections_total', 'Messages and values that were refused', [
      'reason',
    ]);
    metrics.gauge('stream_history_seconds', 'How far back a full stream reaches', ['stream'], async () => {
      const found = await Promise.all(
        [streams.uplinks, streams.readingBatches].map((name) => ownStreams.find(name)),
      );
      return found.flatMap((stream) => {
        if (!stream || stream.state.bytes < FULL * stream.config.max_bytes) return [];
        const { first_ts, last_ts } = stream.state;
        return [{ stream: stream.config.name, value: (Date.parse(last_ts) - Date.parse(first_ts)) / 1000 }];
      });
    });
  }

  count(messages: number, readings: number, rejections: RejectionRow[]): void {
    this.messages.inc(messages);
    this.readings.inc(readings);
    for (const { reason, count } of rejections) this.rejections.inc({ reason }, count);
  }
}

import type { StreamInfo } from '@nats-io/jetstream';
import { Injectable } from '@nestjs/common';
import { streams } from '@valvur/contracts';
import { Metrics, OwnStreams } from '@valvur/kit';
import type { RejectionRow } from './log-rows.ts';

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
    metrics.gauge(
      'stream_history_seconds',
      'How far back a stream would reach when full',
      ['stream'],
      async () => {
        const found = await Promise.all(
          [streams.uplinks, streams.readingBatches].map((name) => ownStreams.find(name)),
        );
        return found.flatMap((stream) =>
          stream ? [{ stream: stream.config.name, value: reachSecondsOf(stream) }] : [],
        );
      },
    );
  }

  count(messages: number, readings: number, rejections: RejectionRow[]): void {
    this.messages.inc(messages);
    this.readings.inc(readings);
    for (const { reason, count } of rejections) this.rejections.inc({ reason }, count);
  }
}

/** At the rate of what it holds now. Under a second of messages tells no rate. */
function reachSecondsOf({ config, state }: StreamInfo): number {
  const maxAgeSeconds = config.max_age / 1e9;
  const heldSeconds = (Date.parse(state.last_ts) - Date.parse(state.first_ts)) / 1000;
  if (state.bytes === 0 || heldSeconds < 1) return maxAgeSeconds;
  return Math.min((heldSeconds * config.max_bytes) / state.bytes, maxAgeSeconds);
}

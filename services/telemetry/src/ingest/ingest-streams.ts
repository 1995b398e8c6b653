import { Inject, Injectable } from '@nestjs/common';
import { PARTITION_COUNT, streams, subjects } from '@valvur/contracts';
import { Broker, CONFIG, OwnStreams } from '@valvur/kit';
import type { TelemetryConfig } from '../config.ts';

const THREE_DAYS_IN_NANOS = 3 * 24 * 60 * 60 * 1e9;

const numbered = (name: string, last: number): string[] => [
  name,
  ...Array.from({ length: last }, (_, index) => `${name}${index + 1}`),
];

/**
 * Never a wildcard but for the code, which permissions fix. NATS 2.10 stores an MQTT topic that holds a tab
 * or a line break as it is, and delivering that subject breaks the reader's connection, again after each restart.
 */
const CAPTURED_SUBJECTS = [
  ...['LWT', 'STATE', 'SENSOR', 'RESULT', 'ENERGY', 'ZbReceived', ...numbered('INFO', 3)].map(
    (level) => `tele.*.${level}`,
  ),
  ...['RESULT', ...numbered('POWER', 8), ...numbered('STATUS', 11)].map((level) => `stat.*.${level}`),
];

/** The streams on the path of a reading. */
@Injectable()
export class IngestStreams {
  constructor(
    @Inject(CONFIG) private readonly config: TelemetryConfig,
    private readonly ownStreams: OwnStreams,
    private readonly broker: Broker,
  ) {}

  async ensure(): Promise<void> {
    await this.ownStreams.ensure({
      name: streams.uplinks,
      subjects: [...CAPTURED_SUBJECTS, subjects.tick('*')],
      subject_transform: {
        src: '*.*.>',
        dest: `up.{{partition(${PARTITION_COUNT},2)}}.{{wildcard(2)}}.{{wildcard(1)}}.>`,
      },
      // NATS applies no other size limit to MQTT.
      max_msg_size: this.config.MAX_MESSAGE_BYTES,
      max_bytes: this.config.UPLINK_STREAM_BYTES,
      max_age: THREE_DAYS_IN_NANOS,
    });
    await this.ownStreams.ensure({
      name: streams.readingBatches,
      subjects: [subjects.readingBatch('*')],
      max_bytes: this.config.BATCH_STREAM_BYTES,
      max_age: THREE_DAYS_IN_NANOS,
    });
    await this.capRetainedMessages();
  }

  private async capRetainedMessages(): Promise<void> {
    const retained = await this.ownStreams.find(streams.mqttRetained);
    const max_bytes = this.config.RETAINED_STREAM_BYTES;
    if (retained && retained.config.max_bytes !== max_bytes) {
      await this.broker.manager.streams.update(streams.mqttRetained, { max_bytes });
    }
  }
}

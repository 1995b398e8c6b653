import { createHmac } from 'node:crypto';
import type { PubAck } from '@nats-io/jetstream';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { type RejectionReason, subjects, topicOfSubject } from '@valvur/contracts';
import { Background, Broker, Clock, CONFIG, DomainError, isStreamFull } from '@valvur/kit';
import type { TelemetryConfig } from '../config.ts';
import { decodeUplink } from '../ingest/decode-uplink.ts';
import { excerptOf } from '../ingest/log-rows.ts';
import { type DoorRefusal, SUBJECT_HEADER } from '../ingest/raw-message.ts';
import { Throttle } from '../ingest/throttle.ts';
import { refusalFor, spoilsMessage, type WholeMessageReason } from './refusals.ts';

const TELL_REFUSALS_MS = 250;

export interface Knock {
  code: string;
  /** As it would be over MQTT, such as `tele.<code>.SENSOR`. */
  subject: string;
  body: Uint8Array;
  /** The gateway's own; a repeat within five minutes is stored once. */
  messageId?: string;
}

/** The way into the uplink stream for gateways that are answered: native NATS and HTTP. */
@Injectable()
export class Door implements OnApplicationBootstrap {
  private readonly throttles = new Map<string, Throttle>();
  /** By code, then reason. Gathered, so that a flood of refusals is no flood in the stream. */
  private refusals = new Map<string, Map<RejectionReason, DoorRefusal>>();

  constructor(
    @Inject(CONFIG) private readonly config: TelemetryConfig,
    private readonly broker: Broker,
    private readonly background: Background,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat("telling of the door's refusals", TELL_REFUSALS_MS, () => this.tellRefusals());
  }

  /** Resolves once the message is in the stream. Nothing of the sender's but its body and topic goes with it. */
  async admit({ code, subject, body, messageId }: Knock): Promise<PubAck> {
    const topic = topicOfSubject(subject);
    const arrivalMicros = this.clock.now().getTime() * 1000;
    const throttle = this.throttles.get(code) ?? new Throttle(this.config);
    this.throttles.set(code, throttle);
    if (!throttle.admits(arrivalMicros, body.length)) throw this.refuse(code, topic, body, 'rate_limited');

    // A pack with some bad values passes, as over MQTT, and its good ones are kept.
    const { readings, rejected } = decodeUplink({ topic, body, arrivalMicros }, this.config);
    const fatal = readings.length === 0 && rejected.map(({ reason }) => reason).find(spoilsMessage);
    if (fatal) throw this.refuse(code, topic, body, fatal);

    try {
      return await this.broker.publishBytes(subjects.admitted(code), body, {
        headers: { [SUBJECT_HEADER]: [subject] },
        id: messageId && this.scopedId(code, messageId),
      });
    } catch (error) {
      if (!isStreamFull(error)) throw error;
      throw new DomainError('unavailable', 'The backlog of readings is full; send this again later');
    }
  }

  /** Keyed, because a line break in an MQTT topic lets its sender add headers, and so claim a guessable id. */
  private scopedId(code: string, messageId: string): string {
    const digest = createHmac('sha256', this.config.SECRET_KEY)
      .update(`${code} ${messageId}`)
      .digest('base64url');
    return `${code}:${digest}`;
  }

  private refuse(code: string, topic: string, body: Uint8Array, reason: WholeMessageReason): DomainError {
    const ofGateway = this.refusals.get(code) ?? new Map<RejectionReason, DoorRefusal>();
    const refusal = ofGateway.get(reason) ?? {
      reason,
      count: 0,
      topic,
      excerpt: excerptOf(body),
      bytes: body.length,
    };
    refusal.count++;
    this.refusals.set(code, ofGateway.set(reason, refusal));
    return refusalFor(reason, topic, this.config);
  }

  private async tellRefusals(): Promise<void> {
    const { refusals } = this;
    this.refusals = new Map();
    for (const [code, ofGateway] of refusals) {
      for (const refusal of ofGateway.values()) await this.broker.publish(subjects.turnedAway(code), refusal);
    }
  }
}

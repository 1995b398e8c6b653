import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type DeadLetter, streams, subjects } from '@valvur/contracts';
import { Clock } from '../context/clock.ts';
import { ServiceIdentity } from '../lifecycle/service-identity.ts';
import { Log } from '../logging/log.ts';
import { Broker } from './broker.ts';
import { readOrReject } from './delivery-policy.ts';
import { MEBIBYTE, OwnStreams } from './own-streams.ts';

/** Keeps the messages that this service gave up on, so that the rest can flow. */
@Injectable()
export class DeadLetters {
  constructor(
    private readonly service: ServiceIdentity,
    private readonly broker: Broker,
    private readonly ownStreams: OwnStreams,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Reads each message, and keeps those that cannot be read. */
  async readEach<Message extends { data: Uint8Array }, Read>(
    source: string,
    messages: Message[],
    read: (message: Message) => Read,
  ): Promise<Read[]> {
    const readable: Read[] = [];
    for (const message of messages) {
      try {
        readable.push(readOrReject(() => read(message)));
      } catch (error) {
        await this.keep(source, Buffer.from(message.data).toString(), error, 1);
      }
    }
    return readable;
  }

  async keep(source: string, message: string, error: unknown, attempts: number): Promise<void> {
    const subject = subjects.deadLetters(this.service.name);
    await this.ownStreams.ensure({
      name: streams.deadLetters(this.service.name),
      subjects: [subject],
      max_bytes: 16 * MEBIBYTE,
    });
    const at = this.clock.now().toISOString();
    const letter: DeadLetter = { source, message, error: String(error), attempts, at };
    await this.broker.publish(subject, letter, hash('sha256', message));
    this.log.error({ err: error, source, attempts }, 'Gave up on a message; it is now a dead letter');
  }
}

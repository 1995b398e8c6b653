import type { Msg } from '@nats-io/transport-node';
import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { PROBLEMS, subjects, UPLINK_ROOTS } from '@valvur/contracts';
import { Background, Broker, CONFIG, DomainError, isOutage, Log, serve } from '@valvur/kit';
import type { TelemetryConfig } from '../config.ts';
import { Door, type Knock } from './door.ts';

/** Takes native gateways' messages to the door, and answers as JetStream would, so `js.publish` works. */
@Injectable()
export class NativeDoor implements OnModuleInit, OnApplicationShutdown {
  private broker: Broker | undefined;

  constructor(
    @Inject(CONFIG) private readonly config: TelemetryConfig,
    private readonly door: Door,
    private readonly background: Background,
    private readonly log: Log,
  ) {}

  /** A connection of its own, so that a flood at the door cannot crowd out the partitions' messages. */
  async onModuleInit(): Promise<void> {
    if (this.config.TELEMETRY_ROLE === 'api') return;
    const broker = await Broker.connect({ service: 'telemetry', config: this.config }, this.log);
    this.broker = broker;
    this.background.start('the door', (signal) =>
      serve(broker.connection, `${subjects.door('*')}.>`, { signal, log: this.log }, (message) =>
        this.answer(message),
      ),
    );
    await broker.connection.flush();
  }

  async onApplicationShutdown(): Promise<void> {
    await this.broker?.close();
  }

  private async answer(message: Msg): Promise<string | undefined> {
    const knock = knockOf(message);
    // We may write where the gateway may not, so we answer nowhere but in its own inbox.
    if (message.reply && !message.reply.startsWith(`${subjects.gatewayInbox(knock.code)}.`)) return undefined;
    try {
      return JSON.stringify(await this.door.admit(knock));
    } catch (error) {
      if (!(error instanceof DomainError) && !isOutage(error))
        this.log.error({ err: error }, 'The door failed');
      const { code, message: description } =
        error instanceof DomainError ? error : new DomainError('unavailable');
      return JSON.stringify({ error: { code: PROBLEMS[code].status, err_code: 0, description } });
    }
  }
}

/** `in.<code>.senml` stands for the topic `senml/<code>`; with no known root it is Tasmota's `tele`. */
function knockOf(message: Msg): Knock {
  const [, code = '', ...levels] = message.subject.split('.');
  const hasRoot = UPLINK_ROOTS.includes(levels[0] ?? '');
  const [root, ...rest] = hasRoot ? levels : ['tele', ...levels];
  return {
    code,
    subject: [root, code, ...rest].join('.'),
    body: message.data,
    messageId: messageIdOf(message),
  };
}

function messageIdOf(message: Msg): string | undefined {
  try {
    return message.headers?.get('Nats-Msg-Id');
  } catch {
    // The broker passes headers on unchecked. The body is good without them.
    return undefined;
  }
}

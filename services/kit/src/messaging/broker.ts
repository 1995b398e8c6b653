import {
  type ConsumerConfig,
  jetstream,
  type JetStreamClient,
  type JetStreamManager,
  jetstreamManager,
  type JsMsg,
  type PubAck,
} from '@nats-io/jetstream';
import { connect, MsgHdrsImpl, type NatsConnection } from '@nats-io/transport-node';
import { subjects, type ServiceName, tlsOptionsOf } from '@valvur/contracts';
import type { BaseConfig } from '../config/config.ts';
import { workContext } from '../context/work-context.ts';
import { DomainError } from '../errors/domain-error.ts';
import { waitFor } from '../lifecycle/wait-for.ts';
import type { Log } from '../logging/log.ts';
import { TRACE_HEADER } from '../observability/tracing.ts';
import { tolerateCarriageReturns } from './carriage-returns.ts';

const REQUEST_TIMEOUT_MS = 5_000;

tolerateCarriageReturns();

export interface BrokerLogin {
  service: ServiceName;
  config: Pick<BaseConfig, 'NATS_URL' | 'NATS_PASSWORD' | 'NATS_TLS_NAME'>;
  /** Instead of the service's own. */
  as?: { user: string; pass: string };
}

/** A NATS connection that reconnects for ever, and tells work in progress when it was cut. */
export class Broker {
  private readonly client: JetStreamClient;
  private session = new AbortController();

  private constructor(
    readonly connection: NatsConnection,
    readonly manager: JetStreamManager,
    private readonly log: Log,
  ) {
    this.client = jetstream(connection, { timeout: REQUEST_TIMEOUT_MS });
    void this.watchStatus();
  }

  static async connect({ service, config, as }: BrokerLogin, log: Log): Promise<Broker> {
    const connection = await waitFor('NATS', log, () =>
      connect({
        name: service,
        servers: config.NATS_URL.split(','),
        ...(as ?? { user: service, pass: config.NATS_PASSWORD }),
        ...tlsOptionsOf(config.NATS_URL, config.NATS_TLS_NAME),
        inboxPrefix: subjects.inbox(service),
        maxReconnectAttempts: -1,
        reconnectTimeWait: 250,
        pingInterval: 10_000,
        ignoreAuthErrorAbort: true,
        noAsyncTraces: true,
      }),
    );
    return new Broker(connection, await jetstreamManager(connection, { checkAPI: false }), log);
  }

  /** Aborts when the present connection is lost; already aborted while there is none. */
  get interruption(): AbortSignal {
    return this.session.signal;
  }

  /** Fails at once while disconnected, where a request would wait for its timeout. */
  assertConnected(): void {
    if (this.interruption.aborted) throw new DomainError('unavailable', 'NATS is unreachable');
  }

  /** Resolves once a stream has stored it. The stream drops a recent repeat of the same `id`. */
  publish(subject: string, message: unknown, id?: string): Promise<PubAck> {
    return this.publishBytes(subject, JSON.stringify(message), { id });
  }

  async publishBytes(
    subject: string,
    body: Uint8Array | string,
    { id, headers }: { id?: string; headers?: Record<string, string[]> },
  ): Promise<PubAck> {
    this.assertConnected();
    const ack = await this.client.publish(subject, body, {
      msgID: id,
      headers: headers && MsgHdrsImpl.fromRecord(headers),
    });
    if (ack.seq > 0 || !id) return ack;
    // A 2.10 cluster remembers the id of a message that it refused, and calls the next attempt a repeat of sequence 0.
    return this.publishBytes(subject, body, { headers });
  }

  async request(subject: string, message: unknown, timeout = REQUEST_TIMEOUT_MS): Promise<unknown> {
    this.assertConnected();
    const { traceparent } = workContext.getStore() ?? {};
    const headers = traceparent ? MsgHdrsImpl.fromRecord({ [TRACE_HEADER]: [traceparent] }) : undefined;
    const reply = await this.connection.request(subject, JSON.stringify(message), { timeout, headers });
    if (reply.data.length === 0) throw new DomainError('unavailable', 'Another service could not answer');
    return reply.json();
  }

  /**
   * Creates a consumer, unless it exists, and pulls from it. It ends when the signal aborts or the connection is
   * cut, since the server may have come back without the stream; the caller then starts afresh.
   */
  async *consume(
    stream: string,
    config: Partial<ConsumerConfig>,
    buffer: { max_messages: number },
    until: AbortSignal,
  ): AsyncGenerator<JsMsg> {
    this.assertConnected();
    const signal = AbortSignal.any([until, this.interruption]);
    const info = await this.manager.consumers.add(stream, config);
    const messages = await this.client.consumers
      .getConsumerFromInfo(info)
      .consume({ ...buffer, expires: 10_000, abort_on_missing_resource: true });

    const stop = (): void => messages.stop();
    signal.addEventListener('abort', stop);
    try {
      if (signal.aborted) return;
      for await (const message of messages) {
        if (signal.aborted) return;
        yield message;
      }
    } finally {
      signal.removeEventListener('abort', stop);
      stop();
    }
  }

  async close(): Promise<void> {
    // Sends the last acknowledgements. If that fails their messages are delivered again, which is harmless.
    if (!this.interruption.aborted) await this.connection.flush().catch(() => undefined);
    await this.connection.close();
  }

  private async watchStatus(): Promise<void> {
    for await (const status of this.connection.status()) {
      if (status.type === 'disconnect') {
        this.log.warn('Lost the connection to NATS');
        this.session.abort();
      } else if (status.type === 'reconnect') {
        this.log.info('Connected to NATS again');
        this.session = new AbortController();
      } else if (status.type === 'error') {
        this.log.error({ err: status.error }, 'NATS reported an error');
      }
    }
  }
}

import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { NATS_CALLOUT_USER } from '@valvur/contracts';
import { Background, Broker, CONFIG, isOutage, Log, serve } from '@valvur/kit';
import type { DevicesConfig } from '../config.ts';
import { GATEWAY_CODE } from '../gateways/credentials.ts';
import { GatewaySecrets } from '../gateways/gateway-secrets.ts';
import { permissionsOf, type Refusal, refusalOf } from './admission.ts';
import {
  admit,
  CALLOUT_SUBJECT,
  type CalloutRequest,
  readCalloutRequest,
  refuse,
} from './callout-protocol.ts';
import { CalloutSigner } from './callout-signer.ts';

/** Answers NATS when it asks whether a client may connect, and what it may do. */
@Injectable()
export class AuthCallout implements OnModuleInit, OnApplicationShutdown {
  private readonly signer: CalloutSigner;
  private broker: Broker | undefined;

  constructor(
    @Inject(CONFIG) private readonly config: DevicesConfig,
    private readonly secrets: GatewaySecrets,
    private readonly background: Background,
    private readonly log: Log,
  ) {
    this.signer = new CalloutSigner(config.NATS_CALLOUT_SEED);
  }

  /** A connection of its own, in an account that nobody else can listen in: requests carry passwords. */
  async onModuleInit(): Promise<void> {
    const { NATS_URL: url, NATS_CALLOUT_PASSWORD: password } = this.config;
    const broker = await Broker.connect(
      { service: 'devices', user: NATS_CALLOUT_USER, url, password },
      this.log,
    );
    this.broker = broker;
    this.background.start('auth callout', (signal) =>
      serve(broker.connection, CALLOUT_SUBJECT, { signal, log: this.log }, (message) =>
        this.answer(readCalloutRequest(message.string())),
      ),
    );
    await broker.connection.flush();
  }

  async onApplicationShutdown(): Promise<void> {
    await this.broker?.close();
  }

  private async answer(request: CalloutRequest): Promise<string> {
    const code = request.connect_opts.user;
    const refusal = await this.judge(request);
    if (!refusal) return admit(request, permissionsOf(code), this.signer);

    // A user name that is no code may be a secret typed into the wrong field.
    this.log.info({ code: GATEWAY_CODE.test(code) ? code : undefined, refusal }, 'Refused a connection');
    return refuse(request, refusal, this.signer);
  }

  private async judge({
    client_info,
    connect_opts,
  }: CalloutRequest): Promise<Refusal | 'unavailable' | undefined> {
    try {
      return refusalOf({
        protocol: client_info.type,
        code: connect_opts.user,
        clientId: client_info.mqtt_id,
        secretMatches: await this.secrets.matches(connect_opts.user, connect_opts.pass),
      });
    } catch (error) {
      if (isOutage(error)) return 'unavailable';
      throw error;
    }
  }
}

import { Inject, Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { NATS_CALLOUT_USER } from '@valvur/contracts';
import { Background, Broker, CONFIG, isOutage, Log, serve } from '@valvur/kit';
import type { DevicesConfig } from '../config.ts';
import { type Applicant, permissionsOf } from './admission.ts';
import {
  admit,
  CALLOUT_SUBJECT,
  type CalloutRequest,
  readCalloutRequest,
  refuse,
} from './callout-protocol.ts';
import { CalloutSigner } from './callout-signer.ts';
import { Doorkeeper } from './doorkeeper.ts';

/** Answers NATS when it asks whether a client may connect, and what it may do. */
@Injectable()
export class AuthCallout implements OnModuleInit, OnApplicationShutdown {
  private readonly signer: CalloutSigner;
  private broker: Broker | undefined;

  constructor(
    @Inject(CONFIG) private readonly config: DevicesConfig,
    private readonly doorkeeper: Doorkeeper,
    private readonly background: Background,
    private readonly log: Log,
  ) {
    this.signer = new CalloutSigner(config.NATS_CALLOUT_SEED);
  }

  /** A connection of its own, in an account that nobody else can listen in: requests carry passwords. */
  async onModuleInit(): Promise<void> {
    const as = { user: NATS_CALLOUT_USER, pass: this.config.NATS_CALLOUT_PASSWORD };
    const broker = await Broker.connect({ service: 'devices', config: this.config, as }, this.log);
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
    const { client_info: client, connect_opts: given } = request;
    const applicant: Applicant = {
      code: given.user,
      secret: given.pass,
      mqttClientId: client.type === 'mqtt' ? client.mqtt_id : undefined,
    };
    try {
      const verdict = await this.doorkeeper.judge(applicant);
      if (verdict.refusal) return refuse(request, verdict.refusal, this.signer);
      return admit(request, { login: verdict.login, permissions: permissionsOf(applicant) }, this.signer);
    } catch (error) {
      if (isOutage(error)) return refuse(request, 'unavailable', this.signer);
      throw error;
    }
  }
}

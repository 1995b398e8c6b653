import { Inject, Injectable } from '@nestjs/common';
import { type AdmissionRequest, subjects } from '@valvur/contracts';
import { Background, Broker, CONFIG, Partitions } from '@valvur/kit';
import type { TelemetryConfig } from '../config.ts';
import { IngestStreams } from './ingest-streams.ts';
import type { TickBody } from './raw-message.ts';
import { tickKeyOf } from './tick-keys.ts';

const TICK_MS = 1_000;
const TRY_SIGN_IN_MS = 5_000;

/** Over the limit of alerts' canary rule. */
const CANARY_VALUE = 1;

const NOBODY: AdmissionRequest = { code: '', secret: '' };

/** Ticks travel like readings, so a backlog or a dead telemetry never looks to alerts like time passing. */
@Injectable()
export class Ticks {
  private isSignInDown = false;
  private count = 0;

  constructor(
    @Inject(CONFIG) private readonly config: TelemetryConfig,
    private readonly streams: IngestStreams,
    private readonly partitions: Partitions,
    private readonly broker: Broker,
    private readonly background: Background,
  ) {}

  start(): void {
    this.background.repeat('ticks', TICK_MS, () => this.tick());
    this.background.repeat('trying to sign in', TRY_SIGN_IN_MS, () => this.trySignIn());
  }

  private async tick(): Promise<void> {
    await this.streams.ensure();
    const tick: TickBody = {
      signInDown: this.isSignInDown || undefined,
      canary: ++this.count % this.config.CANARY_SECONDS === 0 ? CANARY_VALUE : undefined,
    };
    await Promise.all(
      this.partitions.owned.map((partition) =>
        this.broker.publish(subjects.tick(tickKeyOf(partition)), tick),
      ),
    );
  }

  /** Even a refusal shows that a gateway would get its answer. A full stream keeps gateways out as well. */
  private async trySignIn(): Promise<void> {
    const isUnanswered = await this.broker.request(subjects.admission, NOBODY).then(
      () => false,
      () => true,
    );
    this.isSignInDown = isUnanswered || (await this.streams.isNearlyFull());
  }
}

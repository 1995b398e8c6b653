import { Injectable } from '@nestjs/common';
import { type AdmissionRequest, subjects } from '@valvur/contracts';
import { Background, Broker, Partitions } from '@valvur/kit';
import { IngestStreams } from './ingest-streams.ts';
import { tickKeyOf } from './tick-keys.ts';

const TICK_MS = 1_000;
const TRY_SIGN_IN_MS = 5_000;

const NOBODY: AdmissionRequest = { code: '', secret: '' };

/** Ticks travel like readings, so a backlog or a dead telemetry never looks to alerts like time passing. */
@Injectable()
export class Ticks {
  private isSignInDown = false;

  constructor(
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
    const tick = this.isSignInDown ? { signInDown: true } : {};
    await Promise.all(
      this.partitions.owned.map((partition) =>
        this.broker.publish(subjects.tick(tickKeyOf(partition)), tick),
      ),
    );
  }

  /** Even a refusal shows that a gateway would get its answer. */
  private async trySignIn(): Promise<void> {
    this.isSignInDown = await this.broker.request(subjects.admission, NOBODY).then(
      () => false,
      () => true,
    );
  }
}

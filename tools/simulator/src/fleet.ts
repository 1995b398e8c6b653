import { type GatewaySpec, SimulatedGateway } from './gateway.ts';

export interface FleetOptions {
  readonly intervalMs: number;
  readonly connectionsPerSecond: number;
}

export interface FleetStatus {
  readonly connected: number;
  /** Messages written to the broker. At QoS 0 nothing confirms them. */
  readonly sent: number;
  readonly errors: number;
  readonly lastError: string | undefined;
}

/** Many gateways, connected one after another at a steady rate. */
export class Fleet {
  readonly #gateways: SimulatedGateway[] = [];
  readonly #ramp: NodeJS.Timeout[];
  #sent = 0;
  #errors = 0;
  #lastError: string | undefined;

  constructor(specs: readonly GatewaySpec[], { intervalMs, connectionsPerSecond }: FleetOptions) {
    const events = {
      onSent: (): void => {
        this.#sent++;
      },
      onError: (error: Error): void => {
        this.#errors++;
        this.#lastError = error.message;
      },
    };
    this.#ramp = specs.map((spec, index) =>
      setTimeout(
        () => this.#gateways.push(new SimulatedGateway(spec, intervalMs, events)),
        (index * 1000) / connectionsPerSecond,
      ),
    );
  }

  get status(): FleetStatus {
    const connected = this.#gateways.filter((gateway) => gateway.connected).length;
    return { connected, sent: this.#sent, errors: this.#errors, lastError: this.#lastError };
  }

  async stop(): Promise<void> {
    for (const timer of this.#ramp) clearTimeout(timer);
    await Promise.all(this.#gateways.map((gateway) => gateway.stop()));
  }
}

import type { ConnectionOptions } from 'node:tls';
import type { MqttCredentials } from '@valvur/contracts';
import { connect, type MqttClient } from 'mqtt';
import { firmwareOf } from './firmware/firmware-of.ts';
import type { Firmware, Message } from './firmware/firmware.ts';
import { noise } from './noise.ts';
import { SCENARIOS, type ScenarioName } from './scenarios/scenarios.ts';

const KEEPALIVE_SECONDS = 30;
const RETRY_MS = { least: 1000, spread: 4000 };

export interface GatewaySpec {
  /** The second level of its topics. */
  readonly code: string;
  readonly mqtt: Omit<MqttCredentials, 'tls'>;
  /** Without it, the connection is plain. */
  readonly tls?: ConnectionOptions;
  readonly scenario: ScenarioName;
  readonly seed: number;
}

export interface GatewayEvents {
  readonly onSent: () => void;
  readonly onError: (error: Error) => void;
}

/** Connects as real gateways do: MQTT 3.1.1, a retained will, QoS 0, and nothing queued while it is offline. */
export class SimulatedGateway {
  readonly #firmware: Firmware;
  readonly #client: MqttClient;
  readonly #events: GatewayEvents;
  #timer: NodeJS.Timeout | undefined;

  constructor({ code, mqtt, tls, scenario, seed }: GatewaySpec, intervalMs: number, events: GatewayEvents) {
    this.#events = events;
    this.#firmware = firmwareOf(SCENARIOS[scenario], code, seed);
    const { will } = this.#firmware;
    this.#client = connect({
      ...mqtt,
      ...(tls as object | undefined),
      protocol: tls ? 'mqtts' : 'mqtt',
      protocolVersion: 4,
      keepalive: KEEPALIVE_SECONDS,
      will: will && { ...will, payload: Buffer.from(will.payload), qos: 1 },
      queueQoSZero: false,
      resubscribe: false,
      // Spread out, so that a fleet does not return all at once after an outage.
      reconnectPeriod: RETRY_MS.least + Math.round(noise(seed) * RETRY_MS.spread),
      reconnectOnConnackError: true,
    });

    this.#client.on('connect', () => this.#begin(intervalMs));
    this.#client.on('message', (topic, payload) => this.#obey(topic, payload.toString()));
    this.#client.on('close', () => clearInterval(this.#timer));
    this.#client.on('error', events.onError);
  }

  get connected(): boolean {
    return this.#client.connected;
  }

  /** Like pulling the plug: there is no goodbye, so the broker publishes the will. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#client.endAsync(true);
  }

  #begin(intervalMs: number): void {
    const { subscription } = this.#firmware;
    // First, or the command that answers its greeting would be lost.
    if (subscription) this.#client.subscribe(subscription, (error) => error && this.#events.onError(error));
    this.#publish(this.#firmware.greet(Date.now()));

    const report = (): void => this.#publish(this.#firmware.report(Date.now()));
    report();
    this.#timer = setInterval(report, intervalMs);
  }

  #obey(topic: string, payload: string): void {
    const { replies, restarts } = this.#firmware.obey(topic, payload, Date.now());
    this.#publish(replies);
    if (restarts) {
      clearInterval(this.#timer);
      this.#client.stream.end();
    }
  }

  #publish(messages: readonly Message[]): void {
    for (const { topic, payload, retain } of messages) {
      this.#client.publish(topic, payload, { retain }, (error) =>
        error ? this.#events.onError(error) : this.#events.onSent(),
      );
    }
  }
}

import type { MqttCredentials } from '@valvur/contracts';
import { connect, type MqttClient } from 'mqtt';
import { noise } from './noise.ts';
import { SCENARIOS, type ScenarioName } from './scenarios.ts';

const KEEPALIVE_SECONDS = 30;
const RETRY_MS = { least: 1000, spread: 4000 };

export interface GatewaySpec {
  /** The second level of its topics. */
  readonly code: string;
  readonly mqtt: MqttCredentials;
  readonly scenario: ScenarioName;
  readonly seed: number;
}

export interface GatewayEvents {
  readonly onSent: () => void;
  readonly onError: (error: Error) => void;
}

/** Behaves as Tasmota does: MQTT 3.1.1, a retained will, QoS 0, and nothing queued while it is offline. */
export class SimulatedGateway {
  readonly #client: MqttClient;
  #timer: NodeJS.Timeout | undefined;

  constructor({ code, mqtt, scenario, seed }: GatewaySpec, intervalMs: number, events: GatewayEvents) {
    const presenceTopic = `tele/${code}/LWT`;
    const client = connect({
      ...mqtt,
      protocolVersion: 4,
      keepalive: KEEPALIVE_SECONDS,
      will: { topic: presenceTopic, payload: Buffer.from('Offline'), qos: 1, retain: true },
      queueQoSZero: false,
      // Spread out, so that a fleet does not return all at once after an outage.
      reconnectPeriod: RETRY_MS.least + Math.round(noise(seed) * RETRY_MS.spread),
      reconnectOnConnackError: true,
    });

    const report = (): void => {
      for (const payload of SCENARIOS[scenario].payloads({ seed, at: Date.now() })) {
        client.publish(`tele/${code}/SENSOR`, payload, (error) =>
          error ? events.onError(error) : events.onSent(),
        );
      }
    };
    client.on('connect', () => {
      client.publish(presenceTopic, 'Online', { retain: true });
      report();
      this.#timer = setInterval(report, intervalMs);
    });
    client.on('close', () => clearInterval(this.#timer));
    client.on('error', events.onError);
    this.#client = client;
  }

  get connected(): boolean {
    return this.#client.connected;
  }

  /** Like pulling the plug: there is no goodbye, so the broker publishes the will. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#client.endAsync(true);
  }
}

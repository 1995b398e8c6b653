import { z } from 'zod';
import { MINUTE_MS } from '../moment.ts';
import type { Device } from '../scenarios/scenario.ts';
import {
  type Firmware,
  type Message,
  message,
  NO_REACTION,
  onOrOff,
  parseCommand,
  type Reaction,
} from './firmware.ts';
import type { Hardware } from './hardware.ts';
import { networkOf, timeOf, uptimeOf, wifiOf, wiredReport, zigbeeReport } from './tasmota-bodies.ts';

const MODULE = 'ESP32 Zigbee bridge (simulated)';
const VERSION = '14.4.1(tasmota32)';

/** Demos report far more often than real gateways, and need no `STATE` at that pace. */
const STATE_EVERY_MS = MINUTE_MS;

const ZbSend = z.object({
  Device: z.string(),
  Send: z.object({ Power: z.union([z.number(), z.string(), z.boolean()]) }),
});

const isZigbee = ({ key }: Device): boolean => key.startsWith('0x');
const isRelay = ({ key }: Device): boolean => key.startsWith('POWER');

export class Tasmota implements Firmware {
  readonly will: Message;
  readonly subscription: string;
  readonly #code: string;
  readonly #hardware: Hardware;
  #boot = { RestartReason: 'Vbat power on reset', BootCount: 1 };
  #bootedAt: number | undefined;
  #stateDueAt = 0;

  constructor(code: string, hardware: Hardware) {
    this.#code = code;
    this.#hardware = hardware;
    this.will = message(`tele/${code}/LWT`, 'Offline', true);
    this.subscription = `cmnd/${code}/#`;
  }

  greet(at: number): Message[] {
    const online = { ...this.will, payload: 'Online' };
    this.#stateDueAt = at;
    // INFO is sent once per boot, not at every connection.
    if (this.#bootedAt !== undefined) return [online];

    this.#bootedAt = at;
    return [
      online,
      this.#tele('INFO1', { Info1: { Module: MODULE, Version: VERSION } }),
      this.#tele('INFO2', {
        Info2: { WebServerMode: 'Admin', ...networkOf(this.#code, this.#hardware.seed) },
      }),
      this.#tele('INFO3', { Info3: this.#boot }),
    ];
  }

  report(at: number): Message[] {
    const { devices } = this.#hardware;
    const messages = devices.filter(isZigbee).map((device) => this.#zigbeeReport(device, at));
    if (this.#wired().length > 0) messages.push(this.#tele('SENSOR', this.#sensors(at)));
    if (at >= this.#stateDueAt) {
      this.#stateDueAt = at + STATE_EVERY_MS;
      messages.push(this.#tele('STATE', this.#state(at)));
    }
    return messages;
  }

  obey(topic: string, payload: string, at: number): Reaction {
    const command = topic.slice(topic.lastIndexOf('/') + 1).toUpperCase();
    if (command === 'STATUS' && payload === '0') return { replies: this.#status(at) };
    if (command === 'ZBSEND') return this.#sendToZigbee(payload, at);
    if (command === 'RESTART' && payload === '1') return this.#restart();
    return this.#switchRelay(command === 'POWER' ? 'POWER1' : command, payload, at);
  }

  #status(at: number): Message[] {
    const network = networkOf(this.#code, this.#hardware.seed);
    return [
      this.#stat('STATUS', { Status: { Module: 1, Topic: this.#code } }),
      this.#stat('STATUS1', { StatusPRM: { ...this.#boot, Uptime: uptimeOf(this.#uptimeMs(at)) } }),
      this.#stat('STATUS2', { StatusFWR: { Version: VERSION, Hardware: 'ESP32-D0WD-V3' } }),
      this.#stat('STATUS5', { StatusNET: { ...network, Webserver: 2 } }),
      this.#stat('STATUS10', { StatusSNS: this.#sensors(at) }),
      this.#stat('STATUS11', { StatusSTS: this.#state(at) }),
    ];
  }

  #switchRelay(key: string, word: string, at: number): Reaction {
    const relay = this.#hardware.switchable(key, at);
    if (!relay) return { replies: [this.#stat('RESULT', { Command: 'Unknown' })] };

    this.#hardware.switch(relay, word);
    const state = this.#stateOf(relay, at);
    return { replies: [this.#stat('RESULT', { [key]: state }), this.#stat(key, state)] };
  }

  #sendToZigbee(payload: string, at: number): Reaction {
    const command = ZbSend.safeParse(parseCommand(payload)).data;
    if (!command) return NO_REACTION;

    // "Done" only means sent. The proof is the device's report.
    const replies = [this.#stat('RESULT', { ZbSend: 'Done' })];
    const device = this.#hardware.switchable(command.Device, at);
    if (device) {
      this.#hardware.switch(device, String(command.Send.Power));
      replies.push(this.#zigbeeReport(device, at));
    }
    return { replies };
  }

  #restart(): Reaction {
    this.#boot = { RestartReason: 'Software reset CPU', BootCount: this.#boot.BootCount + 1 };
    this.#bootedAt = undefined;
    return { replies: [this.#stat('RESULT', { Restart: 'Restarting' })], restarts: true };
  }

  #zigbeeReport(device: Device, at: number): Message {
    return this.#tele('SENSOR', zigbeeReport(device, this.#hardware.read(device, at)));
  }

  #sensors(at: number): object {
    const sensors = this.#wired().map((device) => [device.key, this.#hardware.read(device, at)] as const);
    return wiredReport(at, Object.fromEntries(sensors));
  }

  #state(at: number): object {
    const relays = this.#hardware.devices
      .filter(isRelay)
      .map((relay) => [relay.key, this.#stateOf(relay, at)] as const);
    const uptimeMs = this.#uptimeMs(at);
    return {
      Time: timeOf(at),
      Uptime: uptimeOf(uptimeMs),
      UptimeSec: Math.floor(uptimeMs / 1000),
      ...Object.fromEntries(relays),
      Wifi: wifiOf(this.#hardware.seed),
    };
  }

  #wired(): Device[] {
    return this.#hardware.devices.filter((device) => !isZigbee(device) && !isRelay(device));
  }

  #stateOf(relay: Device, at: number): string {
    return onOrOff(this.#hardware.read(relay, at)['Switch'] ?? 0);
  }

  #uptimeMs(at: number): number {
    return at - (this.#bootedAt ?? at);
  }

  #tele(lastLevel: string, body: object): Message {
    return message(`tele/${this.#code}/${lastLevel}`, body);
  }

  #stat(lastLevel: string, body: string | object): Message {
    return message(`stat/${this.#code}/${lastLevel}`, body);
  }
}

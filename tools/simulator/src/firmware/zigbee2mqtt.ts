import { z } from 'zod';
import { noise } from '../noise.ts';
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

interface Property {
  readonly property: string;
  readonly unit?: string;
  readonly encode?: (value: number) => unknown;
}

const PROPERTIES: Record<string, Property> = {
  Switch: { property: 'state', encode: onOrOff },
  Smoke: { property: 'smoke', encode: Boolean },
  Gas: { property: 'gas', encode: Boolean },
  Occupancy: { property: 'occupancy', encode: Boolean },
  Vibration: { property: 'vibration', encode: Boolean },
  Temperature: { property: 'temperature', unit: '°C' },
  CO2: { property: 'co2', unit: 'ppm' },
  'PM2.5': { property: 'pm25', unit: 'µg/m³' },
  Power: { property: 'power', unit: 'W' },
  Voltage: { property: 'voltage', unit: 'V' },
  Current: { property: 'current', unit: 'A' },
  BatteryPercentage: { property: 'battery', unit: '%' },
  BatteryVoltage: { property: 'voltage', unit: 'mV', encode: (volts) => Math.round(volts * 1000) },
  LinkQuality: { property: 'linkquality', unit: 'lqi' },
};

const SetState = z.object({ state: z.string() });

export class Zigbee2Mqtt implements Firmware {
  readonly will: Message;
  readonly subscription: string;
  readonly #base: string;
  readonly #hardware: Hardware;

  constructor(code: string, hardware: Hardware) {
    this.#base = `zigbee2mqtt/${code}/`;
    this.#hardware = hardware;
    this.will = message(`${this.#base}bridge/state`, { state: 'offline' }, true);
    this.subscription = `${this.#base}#`;
  }

  greet(at: number): Message[] {
    const info = { version: '2.1.3', coordinator: { type: 'EmberZNet (simulated)' } };
    const devices = this.#hardware.devices.map((device, index) => this.#describe(device, index, at));
    return [
      message(this.will.topic, { state: 'online' }, true),
      message(`${this.#base}bridge/info`, info, true),
      message(`${this.#base}bridge/devices`, devices, true),
    ];
  }

  report(at: number): Message[] {
    return this.#hardware.devices.map((device) => this.#stateOf(device, at));
  }

  /** It also hears everything that it publishes itself. */
  obey(topic: string, payload: string, at: number): Reaction {
    const path = topic.slice(this.#base.length);
    if (path === 'bridge/request/restart') {
      return {
        replies: [message(`${this.#base}bridge/response/restart`, { data: {}, status: 'ok' })],
        restarts: true,
      };
    }
    const device = path.endsWith('/set') && this.#hardware.switchable(path.slice(0, -'/set'.length), at);
    const command = device && SetState.safeParse(parseCommand(payload)).data;
    if (!command) return NO_REACTION;

    this.#hardware.switch(device, command.state);
    return { replies: [this.#stateOf(device, at)] };
  }

  #stateOf(device: Device, at: number): Message {
    const entries = Object.entries(this.#hardware.read(device, at)).map(([kind, value]) => {
      const { property, encode } = propertyOf(kind);
      return [property, encode ? encode(value) : value] as const;
    });
    return message(this.#base + device.key, Object.fromEntries(entries));
  }

  #describe(device: Device, index: number, at: number): object {
    const serial = Math.floor(noise(this.#hardware.seed, index) * 2 ** 32);
    const exposes = Object.keys(this.#hardware.read(device, at))
      .map(propertyOf)
      .map(({ property, unit }) => ({ type: unit ? 'numeric' : 'binary', name: property, property, unit }));
    return {
      ieee_address: `0x02000000${serial.toString(16).padStart(8, '0')}`,
      friendly_name: device.key,
      type: 'EndDevice',
      definition: { vendor: 'Sample', model: 'Simulated', exposes },
    };
  }
}

function propertyOf(kind: string): Property {
  const property = PROPERTIES[kind];
  if (!property) throw new Error(`The simulated Zigbee2MQTT has no property for ${kind}.`);
  return property;
}

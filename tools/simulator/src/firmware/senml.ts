import { type Firmware, type Message, message, NO_REACTION, type Reaction } from './firmware.ts';
import type { Hardware } from './hardware.ts';

/** No unit tells the other kinds, so their records name them. */
const UNITS = new Map([
  ['Humidity', '%RH'],
  ['Pressure', 'hPa'],
  ['Voltage', 'V'],
]);

/** A logger that only publishes: it has no will, and takes no commands. */
export class SenmlLogger implements Firmware {
  readonly #topic: string;
  readonly #hardware: Hardware;

  constructor(code: string, hardware: Hardware) {
    this.#topic = `senml/${code}/pack`;
    this.#hardware = hardware;
  }

  greet(): Message[] {
    return [];
  }

  report(at: number): Message[] {
    const pack = this.#hardware.devices.flatMap((device) =>
      Object.entries(this.#hardware.read(device, at)).map(([kind, v]) => {
        const u = UNITS.get(kind);
        return u ? { n: device.key, u, v } : { n: device.key, kind, v };
      }),
    );
    return [message(this.#topic, pack)];
  }

  obey(): Reaction {
    return NO_REACTION;
  }
}

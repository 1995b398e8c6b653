import type { Device, Readings } from '../scenarios/scenario.ts';

/** One gateway's devices, and which of them have been switched off. */
export class Hardware {
  readonly devices: readonly Device[];
  readonly seed: number;
  readonly #switchedOff = new Set<Device>();

  constructor(devices: readonly Device[], seed: number) {
    this.devices = devices;
    this.seed = seed;
  }

  read(device: Device, at: number): Readings {
    return device.read({ seed: this.seed, at }, !this.#switchedOff.has(device));
  }

  switchable(key: string, at: number): Device | undefined {
    return this.devices.find((device) => device.key === key && 'Switch' in this.read(device, at));
  }

  /** Any other word leaves it as it is. */
  switch(device: Device, word: string): void {
    const turnsOn =
      /^(on|1|true)$/i.test(word) || (/^(toggle|2)$/i.test(word) && this.#switchedOff.has(device));
    if (turnsOn) this.#switchedOff.delete(device);
    else if (/^(off|0|false|toggle|2)$/i.test(word)) this.#switchedOff.add(device);
  }
}

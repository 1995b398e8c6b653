import type { Scenario } from '../scenarios/scenario.ts';
import type { Firmware } from './firmware.ts';
import { Hardware } from './hardware.ts';
import { SenmlLogger } from './senml.ts';
import { Tasmota } from './tasmota.ts';
import { Zigbee2Mqtt } from './zigbee2mqtt.ts';

const FIRMWARES = { tasmota: Tasmota, zigbee2mqtt: Zigbee2Mqtt, senml: SenmlLogger };

export function firmwareOf({ dialect, devices }: Scenario, code: string, seed: number): Firmware {
  return new FIRMWARES[dialect](code, new Hardware(devices, seed));
}

import { type Cycle, type Moment, rounded, severityOf, valueOf } from './moment.ts';
import { climate, energy, wiredReport, type ZigbeeDevice, zigbeeReport } from './tasmota.ts';

export const SCENARIO_NAMES = ['pharmacy-fridge', 'server-room', 'factory-line'] as const;
export type ScenarioName = (typeof SCENARIO_NAMES)[number];

/** A limit that the scenario keeps to, except perhaps during an incident. */
export interface Limit {
  readonly name: string;
  readonly sensorKey: string;
  readonly kind: string;
  readonly condition: { readonly type: 'above' | 'below'; readonly value: number };
  readonly forSeconds: number;
}

export interface Scenario {
  readonly title: string;
  /** The bodies of the `SENSOR` messages for one round of reports. */
  readonly payloads: (moment: Moment) => string[];
  readonly limits: readonly Limit[];
}

const MAINS: Cycle = { around: 230, swing: 2, minutes: 17 };

const FRIDGE: ZigbeeDevice = { address: '0x4A10', name: 'Vaccine fridge' };
const FRIDGE_DOOR: ZigbeeDevice = { address: '0x71C0', name: 'Fridge door' };
const STORE_ROOM: ZigbeeDevice = { address: '0x4A11', name: 'Store room' };

/** Its incident is a door left open. */
const pharmacyFridge: Scenario = {
  title: 'Pharmacy fridge',
  payloads: (moment) => [
    zigbeeReport(FRIDGE, {
      Temperature: rounded(valueOf(moment, { around: 4.6, swing: 0.9, minutes: 7, inIncident: 6.5 }), 2),
      BatteryPercentage: 84,
      LinkQuality: linkQuality(moment, 96),
    }),
    zigbeeReport(FRIDGE_DOOR, {
      Contact: severityOf(moment) > 0 ? 1 : 0,
      LinkQuality: linkQuality(moment, 120),
    }),
    zigbeeReport(STORE_ROOM, {
      Temperature: rounded(valueOf(moment, { around: 21.5, swing: 0.8, minutes: 41 }), 2),
      Humidity: rounded(valueOf(moment, { around: 46, swing: 3, minutes: 53 }), 1),
      LinkQuality: linkQuality(moment, 140),
    }),
  ],
  limits: [
    limit('Fridge too warm', FRIDGE.address, 'Temperature', { type: 'above', value: 8 }),
    limit('Fridge too cold', FRIDGE.address, 'Temperature', { type: 'below', value: 2 }),
  ],
};

const COLD_AISLE: ZigbeeDevice = { address: '0x5B20', name: 'Cold aisle' };
const FLOOR_LEAK: ZigbeeDevice = { address: '0x5B21', name: 'Under the floor' };

/** Its incident is an air conditioner that stops. */
const serverRoom: Scenario = {
  title: 'Server room',
  payloads: (moment) => [
    zigbeeReport(COLD_AISLE, {
      Temperature: rounded(valueOf(moment, { around: 21, swing: 0.8, minutes: 11, inIncident: 9.5 }), 2),
      Humidity: rounded(valueOf(moment, { around: 44, swing: 2.5, minutes: 29, inIncident: -10 }), 1),
      LinkQuality: linkQuality(moment, 150),
    }),
    zigbeeReport(FLOOR_LEAK, { Water: 0, BatteryPercentage: 97, LinkQuality: linkQuality(moment, 72) }),
    wiredReport(moment, {
      ENERGY: energy(
        valueOf(moment, { around: 2900, swing: 180, minutes: 5, inIncident: 350 }),
        valueOf(moment, MAINS),
        0.98,
      ),
    }),
  ],
  limits: [
    limit('Cold aisle too warm', COLD_AISLE.address, 'Temperature', { type: 'above', value: 27 }),
    limit('Water under the floor', FLOOR_LEAK.address, 'Water', { type: 'above', value: 0 }, 0),
  ],
};

const MOTOR: ZigbeeDevice = { address: '0x6C30', name: 'Conveyor motor' };

/** Its incident is a jam that overloads the motor. */
const factoryLine: Scenario = {
  title: 'Factory line',
  payloads: (moment) => [
    zigbeeReport(MOTOR, {
      Temperature: rounded(valueOf(moment, { around: 58, swing: 3, minutes: 13, inIncident: 32 }), 2),
      LinkQuality: linkQuality(moment, 84),
    }),
    wiredReport(moment, {
      AM2301: climate(
        valueOf(moment, { around: 24, swing: 1.2, minutes: 47 }),
        valueOf(moment, { around: 52, swing: 4, minutes: 59 }),
      ),
      ENERGY: energy(
        valueOf(moment, { around: 1850, swing: 220, minutes: 3, inIncident: 900 }),
        valueOf(moment, MAINS),
        0.84,
      ),
    }),
  ],
  limits: [
    limit('Conveyor motor overheating', MOTOR.address, 'Temperature', { type: 'above', value: 80 }),
    limit('Supply voltage low', 'ENERGY', 'Voltage', { type: 'below', value: 207 }),
  ],
};

export const SCENARIOS: Record<ScenarioName, Scenario> = {
  'pharmacy-fridge': pharmacyFridge,
  'server-room': serverRoom,
  'factory-line': factoryLine,
};

/** For benchmarks: one `SENSOR` body with exactly five readings, from an AM2301 and a BMP280. */
export function fiveReadingPayload(moment: Moment): string {
  const temperature = valueOf(moment, { around: 22, swing: 1.5, minutes: 31, inIncident: 10 });
  return wiredReport(moment, {
    AM2301: climate(temperature, valueOf(moment, { around: 48, swing: 4, minutes: 43 })),
    BMP280: {
      Temperature: rounded(temperature + 0.4, 1),
      Pressure: rounded(valueOf(moment, { around: 1013, swing: 6, minutes: 719 }), 1),
    },
  });
}

function linkQuality(moment: Moment, around: number): number {
  return Math.round(valueOf(moment, { around, swing: 8, minutes: 19 }));
}

function limit(
  name: string,
  sensorKey: string,
  kind: string,
  condition: Limit['condition'],
  forSeconds = 15,
): Limit {
  return { name, sensorKey, kind, condition, forSeconds };
}

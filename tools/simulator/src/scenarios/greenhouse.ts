import type { Cycle } from '../moment.ts';
import { measured } from './quantities.ts';
import { type Device, limit, type Scenario } from './scenario.ts';

const TANK = 'tank:level';

/** In SenML each name has one kind. */
function probe(key: string, kind: string, decimals: number, cycle: Cycle): Device {
  return { key, read: (moment) => ({ [kind]: measured(moment, decimals, cycle) }) };
}

/** Its incident is a pump that runs the tank down. */
export const greenhouse: Scenario = {
  title: 'Greenhouse',
  dialect: 'senml',
  devices: [
    probe('bed1:soil', 'SoilMoisture', 1, { around: 38, swing: 7, minutes: 4320, daily: -2 }),
    probe(TANK, 'Level', 1, { around: 68, swing: 8, minutes: 2880, inIncident: -55 }),
    probe('pump:noise', 'SoundLevel', 1, { around: 46, swing: 2, minutes: 7, daily: 4, inIncident: 28 }),
    probe('air:humidity', 'Humidity', 1, { around: 72, swing: 2, minutes: 67, daily: -12 }),
    probe('air:pressure', 'Pressure', 1, { around: 1013, swing: 4, minutes: 7200, daily: -0.6 }),
    probe('solar:bus', 'Voltage', 2, { around: 12.9, swing: 0.05, minutes: 27, daily: 0.7 }),
  ],
  limits: [limit('Water tank low', TANK, 'Level', { type: 'below', value: 30 })],
};

import { valueOf } from '../moment.ts';
import { climate, energy, linkQuality, measured } from './quantities.ts';
import { limit, type Scenario } from './scenario.ts';

const MOTOR = '0x6C30';

/** Its incident is a jam that overloads the motor. */
export const factoryLine: Scenario = {
  title: 'Factory line',
  dialect: 'tasmota',
  devices: [
    {
      key: MOTOR,
      name: 'Conveyor motor',
      read: (moment) => ({
        Temperature: measured(moment, 2, { around: 58, swing: 2, minutes: 13, daily: 4, inIncident: 32 }),
        LinkQuality: linkQuality(moment, 84),
      }),
    },
    {
      key: 'AM2301',
      read: (moment) =>
        climate(
          valueOf(moment, { around: 24, swing: 0.5, minutes: 47, daily: 3 }),
          valueOf(moment, { around: 52, swing: 1.5, minutes: 59, daily: -7 }),
        ),
    },
    {
      key: 'ENERGY',
      read: (moment) =>
        energy(moment, { around: 1850, swing: 160, minutes: 4, daily: 500, inIncident: 900 }, 0.84),
    },
  ],
  limits: [
    limit('Conveyor motor overheating', MOTOR, 'Temperature', { type: 'above', value: 80 }),
    limit('Supply voltage low', 'ENERGY', 'Voltage', { type: 'below', value: 207 }),
  ],
};

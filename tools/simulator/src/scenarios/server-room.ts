import { energy, linkQuality, measured } from './quantities.ts';
import { limit, type Scenario } from './scenario.ts';

const COLD_AISLE = '0x5B20';
const FLOOR_LEAK = '0x5B21';

/** Its incident is an air conditioner that stops. */
export const serverRoom: Scenario = {
  title: 'Server room',
  dialect: 'tasmota',
  devices: [
    {
      key: COLD_AISLE,
      name: 'Cold aisle',
      read: (moment) => ({
        Temperature: measured(moment, 2, {
          around: 21,
          swing: 0.5,
          minutes: 11,
          daily: 0.8,
          inIncident: 9.5,
        }),
        Humidity: measured(moment, 1, { around: 44, swing: 1.5, minutes: 29, daily: -2, inIncident: -10 }),
        LinkQuality: linkQuality(moment, 150),
      }),
    },
    {
      key: FLOOR_LEAK,
      name: 'Under the floor',
      read: (moment) => ({ Water: 0, BatteryPercentage: 97, LinkQuality: linkQuality(moment, 72) }),
    },
    {
      key: 'ENERGY',
      read: (moment) =>
        energy(moment, { around: 2900, swing: 120, minutes: 7, daily: 300, inIncident: 350 }, 0.98),
    },
  ],
  limits: [
    limit('Cold aisle too warm', COLD_AISLE, 'Temperature', { type: 'above', value: 27 }),
    limit('Water under the floor', FLOOR_LEAK, 'Water', { type: 'above', value: 0 }, 0),
  ],
};

import { severityOf } from '../moment.ts';
import { linkQuality, measured } from './quantities.ts';
import { limit, type Scenario } from './scenario.ts';

const FRIDGE = '0x4A10';

/** Its incident is a door left open. */
export const pharmacyFridge: Scenario = {
  title: 'Pharmacy fridge',
  dialect: 'tasmota',
  devices: [
    {
      key: FRIDGE,
      name: 'Vaccine fridge',
      read: (moment) => ({
        Temperature: measured(moment, 2, {
          around: 4.6,
          swing: 0.6,
          minutes: 7,
          daily: 0.4,
          inIncident: 6.5,
        }),
        BatteryPercentage: 84,
        LinkQuality: linkQuality(moment, 96),
      }),
    },
    {
      key: '0x71C0',
      name: 'Fridge door',
      read: (moment) => ({ Contact: Number(severityOf(moment) > 0), LinkQuality: linkQuality(moment, 120) }),
    },
    {
      key: '0x4A11',
      name: 'Store room',
      read: (moment) => ({
        Temperature: measured(moment, 2, { around: 21.5, swing: 0.3, minutes: 41, daily: 1.4 }),
        Humidity: measured(moment, 1, { around: 46, swing: 1, minutes: 53, daily: -4 }),
        LinkQuality: linkQuality(moment, 140),
      }),
    },
  ],
  limits: [
    limit('Fridge too warm', FRIDGE, 'Temperature', { type: 'above', value: 8 }),
    limit('Fridge too cold', FRIDGE, 'Temperature', { type: 'below', value: 2 }),
  ],
};

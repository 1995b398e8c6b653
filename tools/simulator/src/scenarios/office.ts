import { daytimeOf, isInSpell, rounded } from '../moment.ts';
import { linkQuality, mainsVoltage, measured } from './quantities.ts';
import { limit, type Scenario } from './scenario.ts';

const AIR = 'meeting_room/air';

/** Its incident is a crowded meeting. A space in a name would make the broker hang up. */
export const office: Scenario = {
  title: 'Office floor',
  dialect: 'zigbee2mqtt',
  devices: [
    {
      key: AIR,
      read: (moment) => ({
        CO2: measured(moment, 0, { around: 640, swing: 30, minutes: 43, daily: 180, inIncident: 1100 }),
        'PM2.5': measured(moment, 0, { around: 9, swing: 2, minutes: 173, daily: 3 }),
        Temperature: measured(moment, 1, {
          around: 22,
          swing: 0.3,
          minutes: 31,
          daily: 1.2,
          inIncident: 1.5,
        }),
        LinkQuality: linkQuality(moment, 160),
      }),
    },
    {
      key: 'corridor_smoke',
      read: (moment) => ({ Smoke: 0, BatteryPercentage: 92, LinkQuality: linkQuality(moment, 104) }),
    },
    { key: 'kitchen_gas', read: (moment) => ({ Gas: 0, LinkQuality: linkQuality(moment, 131) }) },
    {
      key: 'reception_motion',
      read: (moment) => ({
        Occupancy: Number(isInSpell(moment, 0.7 * daytimeOf(moment), 2)),
        BatteryPercentage: 71,
        BatteryVoltage: 2.9,
        LinkQuality: linkQuality(moment, 143),
      }),
    },
    {
      key: 'safe_vibration',
      read: (moment) => ({
        Vibration: Number(isInSpell(moment, 0.02, 1)),
        BatteryPercentage: 88,
        LinkQuality: linkQuality(moment, 77),
      }),
    },
    {
      key: 'water_cooler_plug',
      read: (moment, isOn) => {
        const watts = isOn ? measured(moment, 0, { around: 85, swing: 12, minutes: 9, daily: 30 }) : 0;
        const volts = mainsVoltage(moment);
        return {
          Switch: Number(isOn),
          Power: watts,
          Voltage: volts,
          Current: rounded(watts / volts, 2),
          LinkQuality: linkQuality(moment, 170),
        };
      },
    },
    {
      key: 'corridor_lights',
      read: (moment, isOn) => ({ Switch: Number(isOn), LinkQuality: linkQuality(moment, 182) }),
    },
  ],
  limits: [limit('Meeting room stuffy', AIR, 'CO2', { type: 'above', value: 1400 })],
};

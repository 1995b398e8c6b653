import { isInSpell, rounded, severityOf } from '../moment.ts';
import { linkQuality, mainsVoltage, measured } from './quantities.ts';
import { limit, type Scenario } from './scenario.ts';

const SUMP_GAP = 'SR04';

/** Set in every report of this model; it is no alarm. */
const ZONE_REPORTS_RESTORE = 32;

/** Its incident is a sump that fills. */
export const warehouse: Scenario = {
  title: 'Warehouse',
  dialect: 'tasmota',
  devices: [
    { key: 'POWER1', read: (_moment, isOn) => ({ Switch: Number(isOn) }) },
    {
      key: 'BH1750',
      read: (moment) => ({
        LightIntensity: measured(moment, 0, { around: 320, swing: 15, minutes: 37, daily: 290 }),
      }),
    },
    {
      key: SUMP_GAP,
      read: (moment) => ({
        Distance: measured(moment, 1, { around: 82, swing: 6, minutes: 311, inIncident: -60 }),
      }),
    },
    {
      key: '0x2C55',
      name: 'Dehumidifier plug',
      read: (moment, isOn) => {
        const watts = isOn ? measured(moment, 0, { around: 310, swing: 25, minutes: 23, daily: -40 }) : 0;
        const volts = mainsVoltage(moment);
        return {
          Switch: Number(isOn),
          ActivePower: watts,
          RMSVoltage: volts,
          RMSCurrent: rounded(watts / volts, 3),
          LinkQuality: linkQuality(moment, 110),
        };
      },
    },
    {
      // The gateway does not know its model, so somebody has to give it a category.
      key: '0x3E07',
      name: 'Beside the sump',
      read: (moment) => ({
        ZoneStatusChange: ZONE_REPORTS_RESTORE + Number(severityOf(moment) > 0.9),
        LinkQuality: linkQuality(moment, 88),
      }),
    },
    {
      key: '0x7D42',
      name: 'Loading door',
      read: (moment) => ({
        Contact: Number(isInSpell(moment, 0.1, 11)),
        BatteryPercentage: 8,
        BatteryVoltage: 2.6,
        LinkQuality: linkQuality(moment, 54),
      }),
    },
  ],
  limits: [limit('Sump nearly full', SUMP_GAP, 'Distance', { type: 'below', value: 40 })],
};

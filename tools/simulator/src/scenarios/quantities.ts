import { type Cycle, DAY_MS, HOUR_MS, type Moment, rounded, valueOf } from '../moment.ts';
import { noise } from '../noise.ts';
import type { Readings } from './scenario.ts';

const MAINS: Cycle = { around: 230, swing: 2, minutes: 17, daily: -2 };

/** So that the demo's month of history holds one reset. */
const METER_RESET_EVERY_MS = 30 * DAY_MS;

export function measured(moment: Moment, decimals: number, cycle: Cycle): number {
  return rounded(valueOf(moment, cycle), decimals);
}

export function linkQuality(moment: Moment, around: number): number {
  return measured(moment, 0, { around, swing: 8, minutes: 19 });
}

export function mainsVoltage(moment: Moment): number {
  return measured(moment, 0, MAINS);
}

/** What an AM2301 reports. Tasmota works out the dew point, by the Magnus formula. */
export function climate(temperature: number, humidity: number): Readings {
  const gamma = Math.log(humidity / 100) + (17.62 * temperature) / (243.12 + temperature);
  const dewPoint = (243.12 * gamma) / (17.62 - gamma);
  return {
    Temperature: rounded(temperature, 1),
    Humidity: rounded(humidity, 1),
    DewPoint: rounded(dewPoint, 1),
  };
}

/** What an energy meter reports of a load in watts. */
export function energy(moment: Moment, load: Cycle, powerFactor: number): Readings {
  const watts = valueOf(moment, load);
  const volts = mainsVoltage(moment);
  return {
    Total: rounded(kilowattHoursOf(moment, load), 3),
    Power: Math.round(watts),
    Factor: powerFactor,
    Voltage: volts,
    Current: rounded(watts / volts / powerFactor, 3),
  };
}

/** The load's usual draw since the meter was last reset. */
function kilowattHoursOf({ seed, at }: Moment, { around }: Cycle): number {
  const sinceResetMs = (at + noise(seed) * METER_RESET_EVERY_MS) % METER_RESET_EVERY_MS;
  return (around / 1000) * (sinceResetMs / HOUR_MS);
}

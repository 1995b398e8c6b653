import {
  APPARENT_POWER_UNITS,
  CURRENT_UNITS,
  DISTANCE_UNITS,
  ENERGY_UNITS,
  FREQUENCY_UNITS,
  POWER_UNITS,
  PRESSURE_UNITS,
  REACTIVE_POWER_UNITS,
  TEMPERATURE_UNITS,
  times,
  type Units,
  units,
  VOLTAGE_UNITS,
} from '../units.ts';

export interface Property {
  kind: string;
  /** The units that can be converted, if models differ. In any other, the value keeps the property's name. */
  units?: Units;
  /** The unit when the gateway's device list names none. */
  guessUnit?: (value: number) => string | undefined;
  /** A property that says the same thing better, when both are there. */
  yieldsTo?: string;
  /** Beside that property it is unscaled, so it is no stand-in even while the other is null. */
  isRawBeside?: boolean;
}

const millivoltsIfLarge = (value: number): string => (value >= 1000 ? 'mV' : 'V');

const ROWS: Record<string, Property> = {
  state: { kind: 'Switch' },
  contact: { kind: 'Contact' },
  water_leak: { kind: 'Water' },
  smoke: { kind: 'Smoke' },
  gas: { kind: 'Gas' },
  carbon_monoxide: { kind: 'CO' },
  occupancy: { kind: 'Occupancy' },
  presence: { kind: 'Occupancy', yieldsTo: 'occupancy' },
  vibration: { kind: 'Vibration' },
  tamper: { kind: 'Tamper' },

  temperature: { kind: 'Temperature', units: TEMPERATURE_UNITS },
  local_temperature: { kind: 'Temperature', units: TEMPERATURE_UNITS, yieldsTo: 'temperature' },
  device_temperature: { kind: 'cpuTemperature', units: TEMPERATURE_UNITS },
  humidity: { kind: 'Humidity' },
  soil_moisture: { kind: 'SoilMoisture' },
  pressure: { kind: 'Pressure', units: PRESSURE_UNITS, guessUnit: (value) => (value < 200 ? 'kPa' : 'hPa') },
  co2: { kind: 'CO2' },
  eco2: { kind: 'eCO2' },
  co: { kind: 'CarbonMonoxide' },
  pm1: { kind: 'PM1' },
  pm25: { kind: 'PM2.5' },
  pm10: { kind: 'PM10' },
  voc: { kind: 'VOC', units: units({ ppb: undefined, ppm: times(1000) }) },
  illuminance_lux: { kind: 'LightIntensity' },
  illuminance: { kind: 'LightIntensity', yieldsTo: 'illuminance_lux', isRawBeside: true },
  noise: { kind: 'SoundLevel' },
  liquid_level_percent: { kind: 'Level' },
  distance: { kind: 'Distance', units: DISTANCE_UNITS, guessUnit: () => undefined },

  power: { kind: 'Power', units: POWER_UNITS },
  power_apparent: { kind: 'ApparentPower', units: APPARENT_POWER_UNITS },
  power_reactive: { kind: 'ReactivePower', units: REACTIVE_POWER_UNITS },
  power_factor: {
    kind: 'Factor',
    units: units({ '': undefined, '%': times(0.01) }),
    guessUnit: (value) => (Math.abs(value) > 1 ? '%' : ''),
  },
  current: { kind: 'Current', units: CURRENT_UNITS },
  voltage: { kind: 'Voltage', units: VOLTAGE_UNITS, guessUnit: millivoltsIfLarge },
  energy: { kind: 'Total', units: ENERGY_UNITS },
  ac_frequency: { kind: 'Frequency', units: FREQUENCY_UNITS },

  battery: { kind: 'BatteryPercentage' },
  battery_voltage: { kind: 'BatteryVoltage', units: VOLTAGE_UNITS, guessUnit: millivoltsIfLarge },
  linkquality: { kind: 'LinkQuality' },
};

export const PROPERTIES: ReadonlyMap<string, Property> = new Map(Object.entries(ROWS));

/** Every message repeats the device's settings and the bridge's bookkeeping. These words in a name tell them. */
const SETTING_WORDS = [
  'action',
  'calibration',
  'color_temp',
  'countdown',
  'delay',
  'duration',
  'elapsed',
  'illuminance_raw',
  'interval',
  'last_seen',
  'limit',
  'max',
  'maximum',
  'melody',
  'min',
  'minimum',
  'mode',
  'offset',
  'power_outage_count',
  'precision',
  'sensitivity',
  'setpoint',
  'startup',
  'threshold',
  'timeout',
  'transition',
  'trigger_count',
  'version',
];
const SETTING = new RegExp(`(^|_)(${SETTING_WORDS.join('|')})(_|$)`);

export function isSetting(property: string): boolean {
  return SETTING.test(property);
}

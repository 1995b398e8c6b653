import {
  APPARENT_POWER_UNITS,
  type Conversion,
  CURRENT_UNITS,
  DISTANCE_UNITS,
  ENERGY_UNITS,
  FREQUENCY_UNITS,
  fromKelvin,
  POWER_UNITS,
  PRESSURE_UNITS,
  REACTIVE_POWER_UNITS,
  times,
  type Units,
  units,
  VOLTAGE_UNITS,
} from '../units.ts';

export interface Meaning {
  kind: string;
  convert?: Conversion;
}

const UNITS_BY_KIND: Record<string, Units> = {
  // `C` and `F` are coulombs and farads.
  Temperature: units({ Cel: undefined, K: fromKelvin }),
  Humidity: units({ '%RH': undefined }),
  Pressure: PRESSURE_UNITS,
  Voltage: VOLTAGE_UNITS,
  Current: CURRENT_UNITS,
  Power: POWER_UNITS,
  ApparentPower: APPARENT_POWER_UNITS,
  ReactivePower: REACTIVE_POWER_UNITS,
  Total: ENERGY_UNITS,
  Frequency: FREQUENCY_UNITS,
  Distance: DISTANCE_UNITS,
  LightIntensity: units({ lx: undefined }),
  SoundLevel: units({ Bspl: times(10) }),
  BatteryPercentage: units({ '%EL': undefined }),
  Counter: units({ count: undefined }),
  // SenML's `%` runs from 0 to 1, like `/`.
  Ratio: units({ '/': times(100), '%': times(100), '/100': undefined, '/1000': times(0.1) }),
  Value: units({ '': undefined }),
};

const MEANINGS = new Map<string, Meaning>(
  Object.entries(UNITS_BY_KIND).flatMap(([kind, conversions]) =>
    [...conversions].map(([unit, convert]) => [unit, { kind, convert }] as const),
  ),
);

/** A concentration's unit does not say of what, so the name has to. */
const CONCENTRATIONS = [
  { unit: 'ppm', name: /co2/i, kind: 'CO2' },
  { unit: 'ppb', name: /voc/i, kind: 'VOC' },
  { unit: 'ug/m3', name: /pm_?2[._]?5/i, kind: 'PM2.5' },
  { unit: 'ug/m3', name: /pm_?10/i, kind: 'PM10' },
];

/** A unit that tells no kind becomes the kind's name. */
export function meaningOf(unit: string, name: string): Meaning {
  return (
    MEANINGS.get(unit) ??
    CONCENTRATIONS.find((row) => row.unit === unit && row.name.test(name)) ?? { kind: unit }
  );
}

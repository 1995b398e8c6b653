/** Brings a value to the catalogue's unit. */
export type Conversion = (value: number) => number;

export function times(factor: number): Conversion {
  return (value) => value * factor;
}

export const fromMilli = times(0.001);
const fromKilo = times(1000);
export const fromFahrenheit: Conversion = (degrees) => ((degrees - 32) * 5) / 9;
export const fromKelvin: Conversion = (kelvins) => kelvins - 273.15;

/** Each quantity's units, as gateways spell them. The catalogue's own needs no conversion. */
export type Units = ReadonlyMap<string, Conversion | undefined>;

export function units(conversions: Record<string, Conversion | undefined>): Units {
  return new Map(Object.entries(conversions));
}

export const PRESSURE_UNITS = units({
  hPa: undefined,
  mbar: undefined,
  Pa: times(0.01),
  kPa: times(10),
  bar: fromKilo,
  psi: times(68.94757),
  mmHg: times(1.333224),
  inHg: times(33.8639),
});
export const TEMPERATURE_UNITS = units({ '°C': undefined, '°F': fromFahrenheit, K: fromKelvin });
export const VOLTAGE_UNITS = units({ V: undefined, mV: fromMilli });
export const CURRENT_UNITS = units({ A: undefined, mA: fromMilli });
export const POWER_UNITS = units({ W: undefined, mW: fromMilli, kW: fromKilo });
export const APPARENT_POWER_UNITS = units({ VA: undefined, kVA: fromKilo });
export const REACTIVE_POWER_UNITS = units({ var: undefined, VAR: undefined, VAr: undefined, kvar: fromKilo });
export const ENERGY_UNITS = units({ kWh: undefined, Wh: fromMilli, MWh: fromKilo, J: times(1 / 3_600_000) });
export const FREQUENCY_UNITS = units({ Hz: undefined, kHz: fromKilo, MHz: times(1_000_000) });
export const DISTANCE_UNITS = units({ cm: undefined, mm: times(0.1), m: times(100), km: times(100_000) });

/** Rounds off what binary arithmetic adds, or 46.4 °F would be 7.999999999999999 °C and cross a limit of 8. */
export function withoutNoise(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(12));
}

import type { Language } from '../common/values.ts';

export const SENSOR_CATEGORIES = [
  'weather',
  'door',
  'fire',
  'motion',
  'vibration',
  'water',
  'light',
  'switch',
  'smartplug',
] as const;
export type SensorCategoryName = (typeof SENSOR_CATEGORIES)[number];

export type Words = Record<Language, string>;

export interface ReadingKind {
  label: Words;
  /** Empty for states, counts and ratios. */
  unit: string;
  /** Decimals worth showing. Values are stored as they came. */
  precision: number;
  /** The range rejects the impossible, never the alarming. */
  min: number;
  max: number;
  /** The words for 0 and 1, if it is a state. */
  states?: readonly [off: Words, on: Words];
  /** About the device itself (battery, radio), not the place that it watches. */
  diagnostic?: boolean;
  /** It only rises, until the device resets it. */
  counter?: boolean;
}

/** No instrument comes near it, and sums of values within it cannot overflow. */
const UNBOUNDED = 1e15;

export function words(en: string, tr: string): Words {
  return { en, tr };
}

function measure(label: Words, unit: string, precision: number, min = 0, max = UNBOUNDED): ReadingKind {
  return { label, unit, precision, min, max };
}

function signed(label: Words, unit: string, precision: number): ReadingKind {
  return measure(label, unit, precision, -UNBOUNDED);
}

function temperature(label: Words): ReadingKind {
  return measure(label, '°C', 1, -273.15, 2000);
}

function state(label: Words, off: Words, on: Words): ReadingKind {
  return { ...measure(label, '', 0, 0, 1), states: [off, on] };
}

function diagnostic(kind: ReadingKind): ReadingKind {
  return { ...kind, diagnostic: true };
}

function counter(kind: ReadingKind): ReadingKind {
  return { ...kind, counter: true };
}

const CLEAR = words('Clear', 'Temiz');
const DETECTED = words('Detected', 'Algılandı');

/** One row per kind of reading, in the order that a sensor's readings are shown. */
export const READING_KINDS: ReadonlyMap<string, ReadingKind> = new Map([
  ['Smoke', state(words('Smoke', 'Duman'), words('No fire', 'Yangın yok'), words('Fire', 'Yangın'))],
  ['Gas', state(words('Gas', 'Gaz'), CLEAR, DETECTED)],
  ['CO', state(words('Carbon monoxide', 'Karbonmonoksit'), CLEAR, DETECTED)],
  ['Water', state(words('Water leak', 'Su kaçağı'), words('Dry', 'Kuru'), words('Wet', 'Islak'))],
  ['Contact', state(words('Contact', 'Kontak'), words('Closed', 'Kapalı'), words('Open', 'Açık'))],
  ['Occupancy', state(words('Occupancy', 'Doluluk'), words('Unoccupied', 'Boş'), words('Occupied', 'Dolu'))],
  [
    'Movement',
    state(words('Movement', 'Hareket'), words('Not moving', 'Hareketsiz'), words('Moving', 'Hareketli')),
  ],
  [
    'Vibration',
    state(words('Vibration', 'Titreşim'), words('Not moving', 'Hareketsiz'), words('Moving', 'Hareketli')),
  ],
  ['Switch', state(words('Switch', 'Anahtar'), words('Off', 'Kapalı'), words('On', 'Açık'))],
  ['Temperature', temperature(words('Temperature', 'Sıcaklık'))],
  ['Humidity', measure(words('Humidity', 'Nem'), '%', 0, 0, 100)],
  ['DewPoint', temperature(words('Dew point', 'Çiy noktası'))],
  ['HeatIndex', temperature(words('Heat index', 'Hissedilen sıcaklık'))],
  ['Pressure', measure(words('Pressure', 'Basınç'), 'hPa', 0)],
  ['SeaPressure', measure(words('Sea-level pressure', 'Deniz seviyesi basıncı'), 'hPa', 0)],
  ['CO2', measure(words('Carbon dioxide', 'Karbondioksit'), 'ppm', 0, 0, 1_000_000)],
  ['eCO2', measure(words('Estimated carbon dioxide', 'Tahmini karbondioksit'), 'ppm', 0, 0, 1_000_000)],
  [
    'CarbonMonoxide',
    measure(words('Carbon monoxide level', 'Karbonmonoksit düzeyi'), 'ppm', 0, 0, 1_000_000),
  ],
  ['PM1', measure(words('Very fine particles', 'Çok ince partikül'), 'µg/m³', 0)],
  ['PM2.5', measure(words('Fine particles', 'İnce partikül'), 'µg/m³', 0)],
  ['PM10', measure(words('Coarse particles', 'Kaba partikül'), 'µg/m³', 0)],
  ['VOC', measure(words('Volatile compounds', 'Uçucu bileşikler'), 'ppb', 0)],
  ['TVOC', measure(words('Total volatile compounds', 'Toplam uçucu bileşikler'), 'ppb', 0)],
  ['GasResistance', measure(words('Gas resistance', 'Gaz direnci'), 'kΩ', 1)],
  ['SoundLevel', measure(words('Sound level', 'Ses seviyesi'), 'dB', 0, -30, 200)],
  ['Level', measure(words('Level', 'Seviye'), '%', 0, 0, 100)],
  ['LightIntensity', measure(words('Light', 'Işık'), 'lx', 0)],
  ['Illuminance', measure(words('Light (unscaled)', 'Işık (ölçeksiz)'), '', 0)],
  ['SoilMoisture', measure(words('Soil moisture', 'Toprak nemi'), '%', 0, 0, 100)],
  ['Distance', measure(words('Distance', 'Mesafe'), 'cm', 1)],
  ['Power', signed(words('Power', 'Güç'), 'W', 0)],
  ['ActivePower', signed(words('Active power', 'Aktif güç'), 'W', 0)],
  ['InstantaneousPower', signed(words('Instantaneous power', 'Anlık güç'), 'W', 0)],
  ['ApparentPower', signed(words('Apparent power', 'Görünür güç'), 'VA', 0)],
  ['ReactivePower', signed(words('Reactive power', 'Reaktif güç'), 'var', 0)],
  ['Factor', measure(words('Power factor', 'Güç faktörü'), '', 2, -1, 1)],
  ['Voltage', signed(words('Voltage', 'Gerilim'), 'V', 1)],
  ['RMSVoltage', measure(words('RMS voltage', 'Etkin gerilim'), 'V', 1)],
  ['Current', signed(words('Current', 'Akım'), 'A', 2)],
  ['RMSCurrent', measure(words('RMS current', 'Etkin akım'), 'A', 2)],
  ['Frequency', measure(words('Frequency', 'Frekans'), 'Hz', 1)],
  ['Total', counter(signed(words('Total energy', 'Toplam enerji'), 'kWh', 2))],
  ['Today', signed(words('Energy today', 'Bugünkü enerji'), 'kWh', 2)],
  ['Yesterday', signed(words('Energy yesterday', 'Dünkü enerji'), 'kWh', 2)],
  ['Period', signed(words('Energy since last report', 'Son rapordan beri enerji'), 'kWh', 3)],
  ['CurrentSummationDelivered', counter(measure(words('Energy (unscaled)', 'Enerji (ölçeksiz)'), '', 0))],
  ['Counter', counter(measure(words('Counter', 'Sayaç'), '', 0))],
  ['Analog', signed(words('Analog input', 'Analog giriş'), '', 0)],
  ['Ratio', signed(words('Ratio', 'Oran'), '%', 1)],
  ['Value', signed(words('Value', 'Değer'), '', 2)],
  [
    'Tamper',
    diagnostic(
      state(words('Tamper', 'Kurcalama'), words('Intact', 'Sağlam'), words('Tampered', 'Kurcalandı')),
    ),
  ],
  [
    'Connection',
    diagnostic(
      state(
        words('Connection', 'Bağlantı'),
        words('Disconnected', 'Bağlı değil'),
        words('Connected', 'Bağlı'),
      ),
    ),
  ],
  ['BatteryPercentage', diagnostic(measure(words('Battery', 'Pil'), '%', 0, 0, 100))],
  ['BatteryVoltage', diagnostic(measure(words('Battery voltage', 'Pil gerilimi'), 'V', 2))],
  ['LinkQuality', diagnostic(measure(words('Link quality', 'Bağlantı kalitesi'), '', 0, 0, 255))],
  ['ZoneStatusChange', diagnostic(measure(words('Zone status', 'Bölge durumu'), '', 0, 0, 65_535))],
  ['cpuTemperature', diagnostic(temperature(words('Chip temperature', 'İşlemci sıcaklığı')))],
]);

/** A kind that the catalogue lacks is kept, under the name that the gateway gave it. */
export function readingKind(kind: string): ReadingKind {
  return READING_KINDS.get(kind) ?? signed(words(kind, kind), '', 2);
}

import { type ConnectionType, type GatewayType, MAX_IMPORT_ROWS, type Words, words } from '@valvur/contracts';
import type { TableShape } from '@valvur/kit/spreadsheets';

const INTERVAL_NAMES = [
  'Expected interval',
  'Interval',
  'Beklenen aralık',
  'Aralık',
  'Beklenen bildirim aralığı',
];

function intervalIn(...units: string[]): string[] {
  return INTERVAL_NAMES.flatMap((name) => units.map((unit) => `${name} ${unit}`));
}

export const COLUMNS = {
  name: {
    heading: words('Name', 'Ad'),
    aliases: [
      'Gateway',
      'Gateway name',
      'Device name',
      'Adı',
      'İsim',
      'Ağ geçidi',
      'Ağ geçidi adı',
      'Cihaz adı',
    ],
  },
  description: { heading: words('Description', 'Açıklama') },
  site: { heading: words('Site', 'Tesis'), aliases: ['Site name', 'Tesis adı'] },
  type: {
    heading: words('Type', 'Tür'),
    aliases: ['Gateway type', 'Device type', 'Türü', 'Tip', 'Cihaz türü', 'Cihaz tipi'],
  },
  connectionType: {
    heading: words('Connection type', 'Bağlantı türü'),
    aliases: ['Connection', 'Bağlantı', 'Bağlantı tipi'],
  },
  seconds: {
    heading: words('Expected interval (seconds)', 'Beklenen aralık (saniye)'),
    aliases: intervalIn('', 's', 'sec', 'seconds', 'sn', 'saniye'),
  },
  minutes: {
    heading: words('Expected interval (minutes)', 'Beklenen aralık (dakika)'),
    aliases: intervalIn('min', 'minutes', 'dk', 'dakika'),
  },
};
export type ColumnKey = keyof typeof COLUMNS;

export const IMPORT_SHAPE: TableShape<ColumnKey> = {
  columns: COLUMNS,
  required: 'name',
  maxRows: MAX_IMPORT_ROWS,
};

export const TYPE_WORDS: Record<GatewayType, Words> = {
  tasmota: words('Tasmota', 'Tasmota'),
  zigbee2mqtt: words('Zigbee2MQTT', 'Zigbee2MQTT'),
  senml: words('SenML', 'SenML'),
  other: words('Other', 'Diğer'),
};

export const CONNECTION_WORDS: Record<ConnectionType, Words> = {
  ethernet: words('Ethernet', 'Ethernet'),
  poe: words('PoE', 'PoE'),
  wifi: words('Wi-Fi', 'Wi-Fi'),
  gsm: words('GSM', 'GSM'),
  bluetooth: words('Bluetooth', 'Bluetooth'),
};

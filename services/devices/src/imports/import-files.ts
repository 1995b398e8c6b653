import { type Language, type RegisteredGateway, type Words, words } from '@valvur/contracts';
import type { Cell, Table } from '@valvur/kit/spreadsheets';
import { COLUMNS, CONNECTION_WORDS, TYPE_WORDS } from './columns.ts';

const TITLE = words('Gateways', 'Ağ geçitleri');

const SAMPLE = {
  name: words('Sample gateway', 'Örnek ağ geçidi'),
  description: words('A sample row: replace it with yours', 'Örnek satır: kendi bilgilerinizle değiştirin'),
};

export function templateTable(language: Language): Table {
  const { name, description, site, type, connectionType, seconds } = COLUMNS;
  const columns = [name, description, site, type, connectionType, seconds];
  const sample = [
    SAMPLE.name[language],
    SAMPLE.description[language],
    null,
    TYPE_WORDS.tasmota[language],
    CONNECTION_WORDS.wifi[language],
    300,
  ];
  return {
    title: TITLE[language],
    columns: columns.map(({ heading }) => ({ heading: heading[language] })),
    batches: [[sample]],
    language,
  };
}

const CREDENTIALS: [heading: Words, width: number, cellOf: (gateway: RegisteredGateway) => Cell][] = [
  [COLUMNS.name.heading, 28, ({ name }) => name],
  [COLUMNS.site.heading, 20, ({ siteName }) => siteName],
  [words('MQTT host', 'MQTT sunucusu'), 20, ({ mqtt }) => mqtt.host],
  [words('Port', 'Port'), 8, ({ mqtt }) => mqtt.port],
  [words('TLS', 'TLS'), 6, ({ mqtt }) => Number(mqtt.tls)],
  [words('Client id', 'İstemci kimliği'), 18, ({ mqtt }) => mqtt.clientId],
  [words('User name', 'Kullanıcı adı'), 16, ({ mqtt }) => mqtt.username],
  [words('Password', 'Şifre'), 30, ({ mqtt }) => mqtt.password],
  [words('Tasmota console line', 'Tasmota konsol satırı'), 40, ({ setup }) => setup.tasmota],
  [words('Zigbee2MQTT configuration', 'Zigbee2MQTT yapılandırması'), 40, ({ setup }) => setup.zigbee2mqtt],
  [words('SenML address', 'SenML adresi'), 40, ({ senmlUrl }) => senmlUrl],
  [words('NATS address', 'NATS adresi'), 28, ({ nats }) => nats.url],
  [words('Gateway id', 'Ağ geçidi kimliği'), 38, ({ id }) => id],
];

export function credentialsTable(gateways: RegisteredGateway[], language: Language): Table {
  return {
    title: TITLE[language],
    columns: CREDENTIALS.map(([heading, width]) => ({ heading: heading[language], width })),
    batches: [gateways.map((gateway) => CREDENTIALS.map(([, , cellOf]) => cellOf(gateway)))],
    language,
  };
}

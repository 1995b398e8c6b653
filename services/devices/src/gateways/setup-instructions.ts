import {
  type Gateway,
  type GatewayEndpoints,
  type MqttCredentials,
  type RegisteredGateway,
  SENML_MEDIA_TYPE,
  subjects,
} from '@valvur/contracts';
import { clientIdOf } from './credentials.ts';

const SAMPLE_PACK = '[{"n":"sample","u":"Cel","v":21.5}]';

/** Built from generated and configured values only, so nothing that a user types can become a command. */
export function setupOf(
  code: string,
  secret: string,
  { mqtt: address, natsUrl, senmlUrl }: GatewayEndpoints,
): Omit<RegisteredGateway, keyof Gateway> {
  const mqtt = { ...address, clientId: clientIdOf(code), username: code, password: secret };
  const nats = { url: natsUrl, subjectPrefix: subjects.door(code), inboxPrefix: subjects.gatewayInbox(code) };
  const setup = {
    tasmota: tasmotaBacklog(mqtt),
    zigbee2mqtt: zigbee2mqttBlock(mqtt),
    mqtt: mosquittoCommand(mqtt),
    nats:
      `nats request --server '${nats.url}' --user ${code} --password ${secret} ` +
      `--inbox-prefix ${nats.inboxPrefix} ${nats.subjectPrefix}.senml '${SAMPLE_PACK}'`,
    http: `curl -u ${code}:${secret} -H 'Content-Type: ${SENML_MEDIA_TYPE}' -d '${SAMPLE_PACK}' '${senmlUrl}'`,
  };
  return { mqtt, nats, senmlUrl, setup };
}

function tasmotaBacklog(mqtt: MqttCredentials): string {
  const commands = [
    `MqttHost ${mqtt.host}`,
    `MqttPort ${mqtt.port}`,
    ...(mqtt.tls ? ['SetOption103 1'] : []),
    `MqttUser ${mqtt.username}`,
    `MqttPassword ${mqtt.password}`,
    `MqttClient ${mqtt.clientId}`,
    `Topic ${mqtt.username}`,
    'FullTopic %prefix%/%topic%/',
    'TelePeriod 60',
    'SetOption52 1',
  ];
  return `Backlog ${commands.join('; ')}`;
}

function zigbee2mqttBlock(mqtt: MqttCredentials): string {
  const urlHost = mqtt.host.includes(':') ? `[${mqtt.host}]` : mqtt.host;
  return [
    'mqtt:',
    `  server: ${mqtt.tls ? 'mqtts' : 'mqtt'}://${urlHost}:${mqtt.port}`,
    `  base_topic: zigbee2mqtt/${mqtt.username}`,
    `  client_id: ${mqtt.clientId}`,
    `  user: ${mqtt.username}`,
    `  password: '${mqtt.password}'`,
    '  version: 4',
  ].join('\n');
}

function mosquittoCommand(mqtt: MqttCredentials): string {
  return [
    `mosquitto_pub -V 311 -h ${mqtt.host} -p ${mqtt.port}`,
    ...(mqtt.tls ? ['--tls-use-os-certs'] : []),
    `-i ${mqtt.clientId} -u ${mqtt.username} -P ${mqtt.password}`,
    `-t senml/${mqtt.username}/pack -m '${SAMPLE_PACK}'`,
  ].join(' ');
}

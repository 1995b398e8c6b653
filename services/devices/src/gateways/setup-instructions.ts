import type { MqttCredentials, RegisteredGateway } from '@valvur/contracts';

/** Built from generated and configured values only, so nothing that a user types can become a command. */
export function setupInstructions(code: string, mqtt: MqttCredentials): RegisteredGateway['setup'] {
  const tasmotaCommands = [
    `MqttHost ${mqtt.host}`,
    `MqttPort ${mqtt.port}`,
    `MqttUser ${mqtt.username}`,
    `MqttPassword ${mqtt.password}`,
    `MqttClient ${mqtt.clientId}`,
    `Topic ${code}`,
    'FullTopic %prefix%/%topic%/',
    'TelePeriod 60',
    'SetOption52 1',
  ];
  const urlHost = mqtt.host.includes(':') ? `[${mqtt.host}]` : mqtt.host;
  const zigbee2mqttLines = [
    'mqtt:',
    `  server: mqtt://${urlHost}:${mqtt.port}`,
    `  base_topic: zigbee2mqtt/${code}`,
    `  client_id: ${mqtt.clientId}`,
    `  user: ${mqtt.username}`,
    `  password: '${mqtt.password}'`,
    '  version: 4',
  ];
  return { tasmota: `Backlog ${tasmotaCommands.join('; ')}`, zigbee2mqtt: zigbee2mqttLines.join('\n') };
}

import { type GatewayEndpoints, routes } from '@valvur/contracts';
import type { DevicesConfig } from '../config.ts';

const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|::1)$/;

export function endpointsOf(config: DevicesConfig): GatewayEndpoints {
  const { MQTT_PUBLIC_HOST: host, MQTT_PUBLIC_PORT: port, MQTT_PUBLIC_TLS: tls } = config;
  const [ownNatsUrl = ''] = config.NATS_URL.split(',');
  return {
    mqtt: { host, port, tls },
    natsUrl: config.NATS_PUBLIC_URL ?? ownNatsUrl,
    senmlUrl: new URL(routes.ingestSenml.path, config.PUBLIC_URL).href,
    loopback: LOOPBACK_HOST.test(host),
  };
}

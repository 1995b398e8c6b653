import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  NATS_CALLOUT_USER,
  NATS_CONNECTIONS_USER,
  routes,
  routingTable,
  type ServiceName,
  SERVICES,
} from '@valvur/contracts';
import { answersReady, hostAndPort, type Launch, LOOPBACK, recordOf, ROOT, UserError } from '@valvur/servers';
import { mqttHostOf, natsPublicUrlOf } from './addresses.ts';
import { frontendDirOf, MARKETING_RENDERER, remoteFolders } from './frontends.ts';
import type { Infrastructure, StackPlan } from './infrastructure.ts';
import { type Environment, nodeLaunch } from './node-launch.ts';

export function checkBuilt(): void {
  const missing: string[] = SERVICES.filter((service) => !existsSync(programOf(service)));
  if (!existsSync(MARKETING_RENDERER)) missing.push('marketing');
  if (missing.length > 0) throw new UserError(`Not built yet: ${missing.join(', ')}. Run "npm run build".`);
}

export function serviceLaunches(
  plan: StackPlan,
  infrastructure: Infrastructure,
): Record<ServiceName, Launch> {
  return recordOf(SERVICES, (service) => ({
    ...nodeLaunch(service, programOf(service), environmentOf(service, plan, infrastructure)),
    isReady: () => answersReady(service === 'edge' ? plan.url : internalUrlOf(service, plan)),
  }));
}

export function rendererLaunch(plan: StackPlan): Launch {
  const edgeHost = ['0.0.0.0', '::'].includes(plan.host) ? LOOPBACK : plan.host;
  return {
    ...nodeLaunch('marketing', MARKETING_RENDERER, {
      HOST: LOOPBACK,
      PORT: String(plan.ports.marketing),
      API_URL: `http://${hostAndPort(edgeHost, plan.ports.edge)}`,
      DATABASE_URL: undefined,
      SMTP_URL: undefined,
    }),
    isReady: () => answersReady(internalUrlOf('marketing', plan)),
  };
}

/** Laid over the user's environment, through which a service's optional settings reach it. */
export function environmentOf(
  service: ServiceName,
  plan: StackPlan,
  infrastructure: Infrastructure,
): Environment {
  const stateful = service !== 'edge';
  return {
    HOST: stateful ? LOOPBACK : plan.host,
    PORT: String(plan.ports[service]),
    METRICS_HOST: LOOPBACK,
    METRICS_PORT: String(plan.ports[`${service} metrics`]),
    REPLICA_NAME: 'local',
    PUBLIC_URL: plan.url,
    JWKS_URL: internalUrlOf('identity', plan) + routes.getKeySet.path,
    NATS_URL: infrastructure.natsUrl,
    NATS_PASSWORD: plan.secrets.nats.passwords[service],
    // The user's DATABASE_URL is the administrator's, which no service may see.
    DATABASE_URL: stateful ? infrastructure.serviceDatabaseUrls[service] : undefined,
    SECRET_KEY: stateful ? plan.secrets.secretKeys[service] : undefined,
    SMTP_URL: undefined,
    ...ownSettingsOf(service, plan, infrastructure),
  };
}

function ownSettingsOf(
  service: ServiceName,
  plan: StackPlan,
  { natsUrl, smtpUrl, inboxUrl }: Infrastructure,
): Environment {
  switch (service) {
    case 'identity':
      // The generated staff account has no factor. A deployment keeps the default, which asks for one.
      return {
        OPERATOR_KEY: plan.secrets.operatorKey,
        STAFF_NEED_SECOND_FACTOR: process.env.STAFF_NEED_SECOND_FACTOR ?? 'false',
      };
    case 'devices':
      return {
        NATS_CALLOUT_PASSWORD: plan.secrets.nats.passwords[NATS_CALLOUT_USER],
        NATS_CONNECTIONS_PASSWORD: plan.secrets.nats.passwords[NATS_CONNECTIONS_USER],
        NATS_CALLOUT_SEED: plan.secrets.nats.calloutSeed,
        // A certificate is for a name, which only the user knows.
        MQTT_PUBLIC_HOST: process.env.MQTT_PUBLIC_HOST || mqttHostOf({ url: plan.url, natsUrl }),
        MQTT_PUBLIC_PORT: String(plan.mqttPort),
        MQTT_PUBLIC_TLS: plan.mqttTls ? 'true' : process.env.MQTT_PUBLIC_TLS,
        NATS_PUBLIC_URL: process.env.NATS_PUBLIC_URL || natsPublicUrlOf(plan, natsUrl),
      };
    case 'notifications':
      return { SMTP_URL: smtpUrl, INBOX_URL: inboxUrl, SMTP_IS_INBOX: String(!process.env.SMTP_URL) };
    case 'content':
      return { STORAGE_DIR: process.env.STORAGE_DIR || join(plan.dataDir, 'files') };
    case 'edge':
      return {
        ROUTES: JSON.stringify(routingTable((service) => internalUrlOf(service, plan))),
        SHELL_FILES: frontendDirOf('shell'),
        REMOTES: JSON.stringify(remoteFolders(process.env.REMOTES)),
        RENDERERS: JSON.stringify({ marketing: internalUrlOf('marketing', plan) }),
      };
    default:
      return {};
  }
}

export function metricsUrlsOf({ ports }: StackPlan): Record<ServiceName, string> {
  return recordOf(SERVICES, (service) => `http://${LOOPBACK}:${ports[`${service} metrics`]}/metrics`);
}

function internalUrlOf(service: ServiceName | 'marketing', { ports }: StackPlan): string {
  return `http://${hostAndPort(LOOPBACK, ports[service])}`;
}

function programOf(service: ServiceName): string {
  return join(ROOT, 'services', service, 'dist', 'main.mjs');
}

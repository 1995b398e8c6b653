import { z } from 'zod';
import { field, group } from './value-fields.ts';

export const Text = z.string();
export const Texts = z.record(z.string(), z.string());
export const Anything = z.record(z.string(), z.unknown());
const Port = z.int().min(1).max(65_535);

export function resources(cpu: string, memory: string, memoryLimit: string): z.ZodType {
  return field(
    Anything,
    { requests: { cpu, memory }, limits: { memory: memoryLimit } },
    'No CPU limit: throttling would delay alarms.',
  );
}

export function image(name: string): z.ZodRawShape {
  return {
    repository: field(Text.min(1), `valvur/${name}`, 'Under global.imageRegistry.'),
    tag: field(Text, '', "Empty for the chart's appVersion."),
  };
}

export function volume(size: string): z.ZodRawShape {
  return {
    size: field(Text, size, 'Of the volume.'),
    storageClass: field(Text, '', "Empty for the cluster's default."),
  };
}

/** Other charts in the same release may add their own. */
export const globalValues = z
  .looseObject({
    publicUrl: field(
      Text.regex(/^(https?:\/\/[^/]+)?$/),
      '',
      'Required: the address that users type, with no path.',
    ),
    namePrefix: field(
      Text.regex(/^[a-z][a-z\d-]{0,30}$/),
      'valvur',
      'Begins the name of every object. The charts find each other by it.',
    ),
    existingSecret: field(
      Text.min(1),
      'valvur',
      'The Secret with what `valvur keys` printed. Each pod gets only its own keys.',
    ),
    caSecret: field(
      Text,
      '',
      'A Secret whose ca.crt is trusted too, for a private NATS, database or mail server.',
    ),
    imageRegistry: field(Text, '', 'Where you pushed the images.'),
    imagePullSecrets: field(z.array(Text), [], 'Names of Secrets.'),
    mqtt: group('What gateways are told.', {
      publicHost: field(Text, '', 'Required: the name that they connect to.'),
      publicPort: field(Port, 1883, 'Usually 8883 with TLS.'),
      tls: field(z.boolean(), false, 'Whether that listener is TLS.'),
    }),
    nats: group('The broker.', {
      url: field(Text, '', 'Your own servers, with commas between them. Empty for the bundled one.'),
      streamReplicas: field(z.int().min(1).max(5), 1, '3 on a cluster of three.'),
      tlsName: field(
        Text,
        '',
        "The name on its certificate, if the address has another. It makes the bundled server's own port TLS only.",
      ),
      publicUrl: field(
        Text,
        '',
        'Where native gateways connect, such as tls://mqtt.example.com:4222. It opens that port of the bundled server.',
      ),
    }),
    database: group('PostgreSQL with TimescaleDB.', {
      host: field(Text, '', 'Your own server. Empty for the bundled one.'),
      port: field(Port, 5432, 'Of the server itself, or of a pooler in session mode.'),
      name: field(Text.regex(/^[a-z][a-z\d_]*$/), 'valvur', 'Each service signs in as <name>_<service>.'),
      sslMode: field(
        z.enum(['', 'require', 'verify-full']),
        '',
        'Empty for no TLS, require, or verify-full.',
      ),
    }),
    networkPolicies: group('Services believe edge about who is calling, so only edge may reach them.', {
      enabled: field(z.boolean(), true, 'They need a network plugin that enforces them.'),
      metricsFrom: field(
        z.array(Anything),
        [{ namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': 'monitoring' } } }],
        'The peers that may scrape port 9090.',
      ),
    }),
    podMonitors: group('For the Prometheus Operator.', {
      enabled: field(z.boolean(), false, 'Makes one for each service.'),
      labels: field(Texts, {}, 'Whatever your Prometheus selects them by.'),
    }),
    tracing: group('OpenTelemetry.', {
      endpoint: field(
        Text,
        '',
        'A collector of OTLP over HTTP, such as http://collector:4318. Empty for no traces.',
      ),
      share: field(z.number().min(0).max(1), 0.1, 'Of traces to keep.'),
    }),
  })
  .meta({ description: 'The same for every chart of one installation.' })
  .optional();

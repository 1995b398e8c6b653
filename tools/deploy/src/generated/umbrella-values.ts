import { z } from 'zod';
import { DEPLOYABLES } from '../deployables.ts';
import { Anything, globalValues, image, resources, Text, Texts, volume } from './shared-values.ts';
import { field, group } from './value-fields.ts';

export const umbrellaValues = z.strictObject({
  global: globalValues,
  provision: group('A Job that gives the database TimescaleDB, and each service its role and schema.', {
    enabled: field(z.boolean(), true, 'Off, run `valvur provision` yourself.'),
    user: field(
      Text,
      'postgres',
      'Who may do that. Their password is the key POSTGRES_PASSWORD, and must need no escaping in a URL.',
    ),
    image: group('The valvur command.', image('cli')),
  }),
  nats: group('The bundled broker, one server, used unless global.nats.url is set.', {
    image: field(Text, 'nats:2.10.27-alpine', 'Version 2.10 or newer.'),
    tlsSecret: field(
      Text,
      '',
      'A certificate for global.mqtt.publicHost. Restart the server when it is renewed.',
    ),
    syncInterval: field(
      Text,
      '2m',
      'A power cut can lose this much of the readings that are not stored yet. `always` is far slower.',
    ),
    gateways: group('The Service that gateways connect to.', {
      serviceType: field(
        z.enum(['LoadBalancer', 'NodePort', 'ClusterIP']),
        'LoadBalancer',
        'It must pass TCP through.',
      ),
      annotations: field(Texts, {}, "For your cloud's load balancer."),
    }),
    persistence: group("The streams' default bounds add up to under 4 GiB.", volume('10Gi')),
    resources: resources('250m', '512Mi', '2Gi'),
  }),
  postgres: group(
    'The bundled database, one server with no standby, used unless global.database.host is set.',
    {
      image: field(Text, 'timescale/timescaledb:2.19.3-pg17', 'The community edition, which compresses.'),
      settings: field(
        Texts,
        {
          max_connections: '300',
          shared_buffers: '512MB',
          max_wal_size: '2GB',
          random_page_cost: '1.1',
          'timescaledb.telemetry_level': 'off',
        },
        "PostgreSQL's own, as text.",
      ),
      persistence: group('docs/performance.md has the bytes a reading.', volume('50Gi')),
      resources: resources('500m', '1Gi', '4Gi'),
    },
  ),
  ...Object.fromEntries(
    DEPLOYABLES.map((name) => [name, field(Anything, { enabled: true }, `See charts/${name}/values.yaml.`)]),
  ),
  common: field(Anything, {}, 'Unused.'),
});

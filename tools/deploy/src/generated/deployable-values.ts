import { PARTITION_COUNT } from '@valvur/contracts';
import { z } from 'zod';
import { type Deployable, settingsOf } from '../deployables.ts';
import { Anything, globalValues, image, resources, Text, Texts, volume } from './shared-values.ts';
import { field, group } from './value-fields.ts';

type Size = [cpu: string, memory: string, memoryLimit: string, youngSpaceMib: number];

const SIZES: Partial<Record<Deployable, Size>> = {
  telemetry: ['500m', '512Mi', '1536Mi', 32],
  alerts: ['250m', '256Mi', '1Gi', 16],
  edge: ['200m', '192Mi', '768Mi', 8],
  devices: ['100m', '192Mi', '768Mi', 8],
  marketing: ['50m', '96Mi', '384Mi', 4],
};
const SERVICE_SIZE: Size = ['100m', '160Mi', '768Mi', 4];
const FRONTEND_SIZE: Size = ['10m', '48Mi', '128Mi', 2];

/** The image, the probes and the policies count on these, or they come from the keys' Secret. */
const NOT_SETTABLE =
  /^(HOST|PORT|METRICS_\w+|REPLICA_NAME|DATABASE_URL|SECRET_KEY|OPERATOR_KEY|NATS_\w*(PASSWORD|SEED))$/;

const OWN_VALUES: Partial<Record<Deployable, z.ZodRawShape>> = {
  content: {
    persistence: group('Where files go, unless settings.S3_BUCKET is set.', {
      ...volume('10Gi'),
      accessMode: field(
        z.enum(['ReadWriteOnce', 'ReadWriteMany']),
        'ReadWriteOnce',
        'Several replicas need ReadWriteMany.',
      ),
      existingClaim: field(Text, '', 'Instead of a new one.'),
    }),
  },
  edge: {
    ingress: group("For global.publicUrl's host. The websocket is at /realtime on the same one.", {
      enabled: field(z.boolean(), true, 'Off, send that host to the Service yourself.'),
      className: field(Text, '', "Empty for the cluster's default."),
      tlsSecret: field(Text, '', "The host's certificate."),
      trustedProxies: field(
        Text,
        'uniquelocal',
        "Whose X-Forwarded-For is believed: the controller's addresses, or all private ones.",
      ),
      annotations: field(
        Texts,
        {
          'nginx.ingress.kubernetes.io/proxy-read-timeout': '3600',
          'nginx.ingress.kubernetes.io/proxy-send-timeout': '3600',
          'nginx.ingress.kubernetes.io/proxy-body-size': '51m',
          'nginx.ingress.kubernetes.io/proxy-buffering': 'off',
        },
        'Any controller must keep websockets open, take uploads of 50 MiB and stream exports.',
      ),
    }),
  },
};

export function deployableValues(name: Deployable): z.ZodObject {
  const settings = Object.keys(settingsOf(name)).filter((setting) => !NOT_SETTABLE.test(setting));
  const [cpu, memory, memoryLimit, youngSpaceMib] =
    SIZES[name] ?? (settings.length > 0 ? SERVICE_SIZE : FRONTEND_SIZE);
  const sharesPartitions = name === 'telemetry' || name === 'alerts';
  const Replicas = z
    .int()
    .min(0)
    .max(sharesPartitions ? PARTITION_COUNT : 100);

  return z.strictObject({
    enabled: field(z.boolean(), true, 'Off in the umbrella chart if this one is a release of its own.'),
    image: group('What to run.', {
      ...image(name),
      pullPolicy: field(
        z.enum(['IfNotPresent', 'Always', 'Never']),
        'IfNotPresent',
        'Always, if you move tags.',
      ),
    }),
    replicas: field(
      Replicas,
      1,
      sharesPartitions ? `They share ${PARTITION_COUNT} partitions.` : 'With autoscaling, the fewest.',
    ),
    autoscaling: group('By CPU.', {
      enabled: field(z.boolean(), false, 'It needs a metrics server.'),
      maxReplicas: field(
        Replicas,
        4,
        'Each replica of a service with a database takes up to 17 connections.',
      ),
      cpuPercent: field(z.int().min(1), 80, 'Of the request.'),
    }),
    maxUnavailable: field(z.int().min(0), 1, 'How many pods a node drain may take at once.'),
    resources: resources(cpu, memory, memoryLimit),
    nodeOptions: field(
      Text,
      `--max-semi-space-size=${youngSpaceMib}`,
      'Node holds three times this many MiB for new objects.',
    ),
    ...(settings.length > 0 && {
      settings: field(
        z.partialRecord(z.enum(settings), z.unknown()),
        {},
        'Any from docs/configuration.md. A list or a map is written as JSON.',
      ),
      settingsSecrets: field(z.array(Text), [], 'Names of Secrets whose keys are more settings.'),
      existingSecret: field(
        Text,
        '',
        "Instead of global.existingSecret, for a team that holds only this service's keys.",
      ),
    }),
    ...OWN_VALUES[name],
    spreadOver: field(
      z.array(Text),
      ['topology.kubernetes.io/zone', 'kubernetes.io/hostname'],
      'Node labels that replicas are spread over, where they can be.',
    ),
    serviceAccountName: field(Text, '', "For a cloud's workload identity. Valvur never calls Kubernetes."),
    priorityClassName: field(Text, '', 'This and the next four go to the pod as they are.'),
    nodeSelector: field(Texts, {}, ''),
    tolerations: field(z.array(Anything), [], ''),
    affinity: field(Anything, {}, ''),
    podAnnotations: field(Texts, {}, ''),
    global: globalValues,
    // Helm keeps the library chart's values here.
    common: field(Anything, {}, 'Unused.'),
  });
}

import { once } from 'node:events';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { connect, getCACertificates, setDefaultCACertificates } from 'node:tls';
import { SERVICES } from '@valvur/contracts';
import { Broker, loadConfig } from '@valvur/kit';
import { acquireNats, generateDeploymentKeys, isListening, LOOPBACK, run } from '@valvur/servers';
import { freePort, makeCertificate, startProcess, startReceiver, stopProcess } from '@valvur/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DEFINITIONS, DEPLOYABLES, settingsOf } from '../deployables.ts';
import { readImage } from '../images/test/image.ts';
import { environmentOf, prepareHelm, SMALL } from './test/helm.ts';

const { helm, valuesFlags, render, dir } = await prepareHelm();
const keys = generateDeploymentKeys();

const OPTIONS = {
  global: {
    caSecret: 'own-ca',
    imageRegistry: 'images.valvur.example',
    imagePullSecrets: ['pull'],
    mqtt: { tls: true, publicPort: 8883 },
    nats: { tlsName: 'localhost', publicUrl: 'tls://mqtt.valvur.example:4222' },
    podMonitors: { enabled: true },
    tracing: { endpoint: 'http://collector:4318' },
  },
  nats: { tlsSecret: 'gateway-tls' },
  identity: { settings: { ALLOW_SIGNUP: false, REDIRECT_URLS: ['https://app.valvur.example'] } },
  telemetry: { settings: { UPLINK_STREAM_BYTES: 4294967296 }, nodeSelector: { pool: 'fast' } },
  notifications: { settings: { MAIL_FROM: '"Valvur: $(NATS_PASSWORD)" <a@valvur.example>' } },
};

const profiles = {
  small: await render('valvur', SMALL),
  production: await render('valvur', 'valvur/production.yaml'),
  'small, with every option': await render('valvur', SMALL, OPTIONS),
};
type Rendered = typeof profiles.small;

const containerOf = (rendered: Rendered, name: string) =>
  rendered.one('Deployment', name).spec.template.spec.containers[0];

async function configOf(rendered: Rendered, name: string) {
  const { env: ofImage } = await readImage('deploy/images/service.Dockerfile', { NAME: name });
  const { config } = DEFINITIONS.find((definition) => definition.name === name)!;
  return loadConfig<object>(config, { ...ofImage, ...environmentOf(containerOf(rendered, name), keys) });
}

it.each([...DEPLOYABLES, 'valvur'])('the chart %s passes lint by itself', async (chart) => {
  expect(await helm('lint', '--strict', chart, ...(await valuesFlags(SMALL)))).toContain('0 chart(s) failed');
});

describe.each(Object.entries(profiles))('the %s profile', (_name, rendered) => {
  const { one, ofKind } = rendered;

  it.each(SERVICES)(
    "gives %s an environment that its own schema accepts, with nobody else's keys",
    async (name) => {
      expect(await configOf(rendered, name)).toMatchObject({
        NATS_PASSWORD: keys[`NATS_PASSWORD_${name.toUpperCase()}`],
      });

      const environment = environmentOf(containerOf(rendered, name), keys);
      const unknown = Object.keys(environment).filter((variable) => !(variable in settingsOf(name)));
      expect(unknown.filter((variable) => !/^(NODE_\w+|DATABASE_PASSWORD)$/.test(variable))).toEqual([]);
      const others = SERVICES.filter((other) => other !== name).map((other) => `_${other.toUpperCase()}`);
      const foreign = Object.keys(keys).filter(
        (key) => key === 'POSTGRES_PASSWORD' || others.some((end) => key.endsWith(end)),
      );
      expect(foreign.filter((key) => JSON.stringify(environment).includes(keys[key]!))).toEqual([]);
    },
  );

  it('runs every container without root, on a read-only file system, with resources', () => {
    const pods = [
      ...ofKind('Deployment', 'StatefulSet', 'Job').map(({ spec }) => spec.template),
      ...ofKind('Pod'),
    ];
    expect(pods.length).toBeGreaterThan(2 * DEPLOYABLES.length);
    for (const { spec } of pods) {
      expect(spec).toMatchObject({
        automountServiceAccountToken: false,
        securityContext: { runAsNonRoot: true },
        containers: [
          {
            securityContext: { readOnlyRootFilesystem: true, allowPrivilegeEscalation: false },
            resources: { requests: { cpu: expect.any(String) }, limits: { memory: expect.any(String) } },
          },
        ],
      });
    }
  });

  it.each(DEPLOYABLES)('gives %s three probes, a budget, a spread, a network policy and a test', (name) => {
    const { selector, template } = one('Deployment', name).spec;
    expect(containerOf(rendered, name)).toMatchObject({
      startupProbe: { tcpSocket: { port: 'http' } },
      readinessProbe: { httpGet: { path: '/readyz' } },
      livenessProbe: { httpGet: { path: '/healthz' } },
    });
    expect(template.metadata.labels).toMatchObject(one('Service', name).spec.selector);
    expect(template.spec.topologySpreadConstraints).toMatchObject([
      { labelSelector: selector },
      { labelSelector: selector },
    ]);
    expect(one('PodDisruptionBudget', name).spec.selector).toEqual(selector);
    expect(one('NetworkPolicy', name).spec.podSelector).toEqual(selector);
    expect(one('Pod', `${name}-test`).metadata.annotations['helm.sh/hook']).toBe('test');
  });

  it("lets the public reach edge's web port alone, and holds no secret", () => {
    const open = DEPLOYABLES.flatMap((name) =>
      one('NetworkPolicy', name).spec.ingress.flatMap(({ from, ports }: never) =>
        from ? [] : [[name, ports]],
      ),
    );
    expect(open).toEqual([['edge', [{ port: 8080 }]]]);
    expect(one('Service', 'edge').spec.ports).toEqual([{ name: 'http', port: 8080, targetPort: 'http' }]);
    expect(one('Ingress', 'edge').metadata.annotations).toHaveProperty([
      'nginx.ingress.kubernetes.io/proxy-read-timeout',
    ]);
    expect(ofKind('Secret')).toEqual([]);
  });

  it('names only Services that it makes', () => {
    const urls = JSON.stringify(ofKind('Deployment')).replace('valvur-{service}', 'valvur-edge');
    const hosts = new Set([...urls.matchAll(/(?:\/\/|@)valvur-([a-z]+):/g)].map(([, name]) => name!));
    expect(hosts.size).toBeGreaterThan(5);
    expect([...hosts].filter((name) => !one('Service', name))).toEqual([]);
  });
});

describe('values', () => {
  it('choose between the bundled servers and your own', async () => {
    const { small, production } = profiles;
    expect(small.ofKind('StatefulSet')).toHaveLength(2);
    expect(production.ofKind('StatefulSet', 'PersistentVolumeClaim')).toEqual([]);
    expect(await configOf(production, 'alerts')).toMatchObject({
      STREAM_REPLICAS: 3,
      DATABASE_URL: `postgres://valvur_alerts:${keys.DATABASE_PASSWORD_ALERTS}@timescale.example.com:5432/valvur?sslmode=verify-full`,
    });
    expect(production.one('HorizontalPodAutoscaler', 'telemetry').spec.minReplicas).toBe(2);
    expect(production.one('Deployment', 'telemetry').spec).not.toHaveProperty('replicas');
    expect(production.one('Ingress', 'edge').spec.tls).toEqual([
      { hosts: ['valvur.example.com'], secretName: 'valvur-web-tls' },
    ]);
  });

  it('reach a service as they were written', async () => {
    const rendered = profiles['small, with every option'];
    for (const name of ['identity', 'telemetry', 'notifications'] as const) {
      expect(await configOf(rendered, name)).toMatchObject(OPTIONS[name].settings);
    }
  });

  it.each([
    ['Set global.publicUrl', { global: { publicUrl: '' } }],
    ['replica', { alerts: { replica: 2 } }],
    ['SMTP_ULR', { notifications: { settings: { SMTP_ULR: 'smtp://mail.example' } } }],
    ['Several replicas of content need', { content: { replicas: 2 } }],
    ['needs nats.tlsSecret', { global: { mqtt: { tls: true } } }],
    ['The bundled NATS is one server', { global: { nats: { streamReplicas: 3 } } }],
  ])('that cannot work are refused: %s', async (cause, values) => {
    await expect(render('valvur', SMALL, values)).rejects.toThrow(cause);
  });
});

it('configures the bundled NATS so that a service signs in over TLS, by the name on the certificate', async () => {
  const { one } = profiles['small, with every option'];
  const home = join(dir, 'nats');
  await mkdir(home);
  const { tlsCert, tlsKey } = await makeCertificate(home);
  const [port, mqttPort, monitorPort] = [await freePort(), await freePort(), await freePort()];
  const moved = Object.entries({
    '/etc/tls/tls.crt': tlsCert,
    '/etc/tls/tls.key': tlsKey,
    '/data': home,
    'port: 4222': `listen: ${LOOPBACK}:${port}`,
    'port: 1883': `listen: ${LOOPBACK}:${mqttPort}`,
    'http_port: 8222': `http: ${LOOPBACK}:${monitorPort}`,
  }).reduce((text, [from, to]) => text.replaceAll(from, to), one('ConfigMap', 'nats').data['nats.conf']);
  await writeFile(join(home, 'nats.conf'), moved);
  await writeFile(join(home, 'accounts.conf'), one('ConfigMap', 'nats-accounts').data['accounts.conf']);
  const source = await acquireNats();
  const [container] = one('StatefulSet', 'nats').spec.template.spec.containers;
  const nats = await startProcess({
    command: source.kind === 'local' ? source.program : 'nats-server',
    args: ['--config', join(home, 'nats.conf')],
    env: environmentOf(container, keys),
    isReady: () => isListening(LOOPBACK, mqttPort),
  });
  onTestFinished(() => stopProcess(nats));
  const trusted = getCACertificates();
  setDefaultCACertificates([await readFile(tlsCert, 'utf8')]);
  onTestFinished(() => setDefaultCACertificates(trusted));

  const config = {
    NATS_URL: `nats://${LOOPBACK}:${port}`,
    NATS_PASSWORD: keys.NATS_PASSWORD_ALERTS!,
    NATS_TLS_NAME: 'localhost',
  };
  const broker = await Broker.connect({ service: 'alerts', config }, console);
  onTestFinished(() => broker.close());

  expect(broker.connection.info?.tls_required).toBe(true);
  const handshake = connect({ host: LOOPBACK, port: mqttPort, servername: 'localhost' });
  await once(handshake, 'secureConnect');
  handshake.destroy();
  for (const { httpGet } of [container.startupProbe, container.readinessProbe, container.livenessProbe]) {
    expect((await fetch(`http://${LOOPBACK}:${monitorPort}${httpGet.path}`)).status).toBe(200);
  }
});

it("has a `helm test` that passes or fails by the service's answer", async () => {
  const [program, ...args] = profiles.small.one('Pod', 'alerts-test').spec.containers[0].command;
  await using service = await startReceiver(({ path }) => ({ status: path.endsWith('statusz') ? 503 : 200 }));
  const ask = (path: string) => run(program, [...args.slice(0, -1), new URL(path, service.url).href]);

  expect(args.at(-1)).toBe('http://valvur-alerts:8080/statusz');
  expect(await ask('/readyz')).toContain('200');
  await expect(ask('/statusz')).rejects.toMatchObject({ code: 1 });
});

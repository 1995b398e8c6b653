import { afterAll, expect, it } from 'vitest';
import { DEPLOYABLES } from '../deployables.ts';
import { startApiServer } from './test/api-server.ts';
import { prepareHelm, SMALL } from './test/helm.ts';

const { helm, valuesFlags, render, kubeconfig } = await prepareHelm();
const api = await startApiServer(kubeconfig);
afterAll(() => api.stop());

async function namespace(name: string) {
  const labels = { 'pod-security.kubernetes.io/enforce': 'restricted' };
  expect(await api.call('POST', '/api/v1/namespaces', { metadata: { name, labels } })).toMatchObject({
    status: 201,
  });

  /** By name: what each runs, and how often Kubernetes has been told to change it. */
  async function workloads() {
    const kinds = [
      ['apps', 'deployments'],
      ['apps', 'statefulsets'],
      ['batch', 'jobs'],
    ];
    const lists = await Promise.all(
      kinds.map(([group, kind]) => api.call('GET', `/apis/${group}/v1/namespaces/${name}/${kind}`)),
    );
    const items = lists.flatMap(({ body }) => JSON.parse(body).items);
    return Object.fromEntries(
      items.map(({ metadata, spec }) => [
        metadata.name,
        { image: spec.template.spec.containers[0].image, generation: metadata.generation },
      ]),
    );
  }
  return { workloads, inside: (...args: string[]) => helm(...args, `--namespace=${name}`) };
}

it.each([
  ['small', SMALL],
  ['production', 'valvur/production.yaml'],
])('installs the %s profile, upgrades one service alone, and rolls back', async (name, values) => {
  const { workloads, inside } = await namespace(name);
  await inside('install', 'valvur', 'valvur', ...(await valuesFlags(values)));
  const installed = await workloads();
  expect(Object.keys(installed)).toEqual(expect.arrayContaining(DEPLOYABLES.map((it) => `valvur-${it}`)));

  await inside('upgrade', 'valvur', 'valvur', '--reuse-values', '--set=alerts.image.tag=0.2.0');
  expect(await workloads()).toEqual({
    ...installed,
    'valvur-alerts': { image: 'valvur/alerts:0.2.0', generation: 2 },
  });

  await inside('rollback', 'valvur', '1');
  expect(await workloads()).toEqual({
    ...installed,
    'valvur-alerts': { image: 'valvur/alerts:0.1.0', generation: 3 },
  });
});

it('lets a team release its frontend as a release of its own', async () => {
  const { workloads, inside } = await namespace('apart');
  await inside(
    'install',
    'valvur',
    'valvur',
    ...(await valuesFlags(SMALL, { dashboard: { enabled: false } })),
  );
  const others = await workloads();

  await inside('install', 'dashboard', 'dashboard', '--set=image.tag=0.2.0');

  expect(others).not.toHaveProperty('valvur-dashboard');
  expect(await workloads()).toEqual({
    ...others,
    'valvur-dashboard': { image: 'valvur/dashboard:0.2.0', generation: 1 },
  });
});

it('has only pods that the restricted security standard admits', async () => {
  await namespace('strict');
  const { ofKind } = await render('valvur', SMALL);
  const admit = (name: string, spec: object) =>
    api.call('POST', '/api/v1/namespaces/strict/pods?dryRun=All&fieldValidation=Strict', {
      metadata: { name },
      spec,
    });

  for (const { metadata, spec } of ofKind('Deployment', 'StatefulSet', 'Job', 'Pod')) {
    const pod = spec.template?.spec ?? spec;
    const claims = spec.volumeClaimTemplates ? [{ name: 'data', emptyDir: {} }] : [];
    expect(
      await admit(metadata.name, { ...pod, volumes: [...(pod.volumes ?? []), ...claims] }),
    ).toMatchObject({ status: 201 });
  }
  expect(await admit('plain', { containers: [{ name: 'plain', image: 'plain' }] })).toMatchObject({
    status: 403,
  });
});

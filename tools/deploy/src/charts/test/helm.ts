import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { acquireFromCondaForge, ROOT, run } from '@valvur/servers';
import { makeTempDir, removeDir } from '@valvur/testing';
import { afterAll } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { DEPLOYABLES } from '../../deployables.ts';

export const SMALL = {
  global: { publicUrl: 'https://valvur.example', mqtt: { publicHost: 'mqtt.valvur.example' } },
};

/** Helm, on a copy of the charts with their dependencies packed, and with none of the user's own configuration. */
export async function prepareHelm() {
  const program = await acquireFromCondaForge('helm', 'kubernetes-helm');
  const dir = await makeTempDir('charts');
  afterAll(() => removeDir(dir));
  await cp(join(ROOT, 'charts'), dir, { recursive: true });
  const home = join(dir, 'home');
  const kubeconfig = join(dir, 'kubeconfig');
  const env = { HELM_CONFIG_HOME: home, HELM_CACHE_HOME: home, HELM_DATA_HOME: home, KUBECONFIG: kubeconfig };
  const helm = (...args: string[]) => run(program, args, { cwd: dir, env });
  for (const chart of [...DEPLOYABLES, 'valvur']) await helm('dependency', 'update', '--skip-refresh', chart);

  let count = 0;
  /** A string is a file among the charts. */
  async function valuesFlags(...values: (object | string)[]) {
    const flags = [];
    for (const given of values) {
      const file = typeof given === 'string' ? given : join(dir, `values-${count++}.json`);
      if (typeof given !== 'string') await writeFile(file, JSON.stringify(given));
      flags.push(`--values=${file}`);
    }
    return flags;
  }

  async function render(chart: string, ...values: (object | string)[]) {
    const text = await helm(
      'template',
      'sample',
      chart,
      '--kube-version=1.34.0',
      ...(await valuesFlags(...values)),
    );
    const objects = parseAllDocuments(text)
      .map((document) => document.toJS())
      .filter(Boolean);
    const ofKind = (...kinds: string[]) => objects.filter(({ kind }) => kinds.includes(kind));
    const one = (kind: string, name: string) =>
      ofKind(kind).find(({ metadata }) => metadata.name === `valvur-${name}`);
    return { objects, ofKind, one };
  }

  return { helm, valuesFlags, render, kubeconfig, dir };
}

interface Variable {
  name: string;
  value?: string;
  valueFrom?: { secretKeyRef: { key: string } };
}

/** As the kubelet makes it: keys from the Secret, and `$(NAME)` from the variables before. */
export function environmentOf({ env }: { env: Variable[] }, keys: Record<string, string>) {
  const environment: Record<string, string> = {};
  for (const { name, value = '', valueFrom } of env) {
    const found = valueFrom
      ? keys[valueFrom.secretKeyRef.key]
      : value.replaceAll(/\$\$|\$\((\w+)\)/g, (whole, other) =>
          other ? (environment[other] ?? whole) : '$',
        );
    if (found === undefined || name in environment) throw new Error(`${name} has no key, or is set twice`);
    environment[name] = found;
  }
  return environment;
}

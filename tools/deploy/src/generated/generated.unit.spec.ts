// These files are committed as they are written here. `npm run generate` writes them anew.
import { join } from 'node:path';
import { accountsConfigWithVariables, ROOT } from '@valvur/servers';
import { format } from 'prettier';
import { expect, it } from 'vitest';
import { DEPLOYABLES } from '../deployables.ts';
import { configurationReference } from './configuration-reference.ts';
import { dashboard } from './dashboard.ts';
import { deployableValues } from './deployable-values.ts';
import { umbrellaValues } from './umbrella-values.ts';
import { schemaFileOf, valuesFileOf } from './value-fields.ts';

const accounts = `# Who may connect to NATS, and what they may do. Generated from the contracts.\n${accountsConfigWithVariables()}`;

const charts = [
  ...DEPLOYABLES.map((name) => ({
    name,
    values: deployableValues(name),
    heading: `The defaults of ${name}.`,
  })),
  {
    name: 'valvur',
    values: umbrellaValues,
    heading: 'The small profile: one of everything, servers included. production.yaml is the other.',
  },
];

const files = {
  'docs/configuration.md': await format(configurationReference(), { parser: 'markdown' }),
  'deploy/monitoring/dashboard.json': `${JSON.stringify(dashboard(), null, 2)}\n`,
  'deploy/nats/accounts.conf': accounts,
  // A chart can read no file outside its own folder.
  'charts/valvur/files/accounts.conf': accounts,
  ...Object.fromEntries(
    charts.flatMap(({ name, values, heading }) => [
      [`charts/${name}/values.yaml`, valuesFileOf(values, heading)],
      [`charts/${name}/values.schema.json`, schemaFileOf(values)],
    ]),
  ),
};

it.each(Object.entries(files))('%s is up to date', async (path, text) => {
  await expect(text).toMatchFileSnapshot(join(ROOT, path));
});

import { join } from 'node:path';
import { createRsbuild, loadConfig, mergeRsbuildConfig } from '@rsbuild/core';
import { rspack } from '@rspack/core';
import serviceConfig from '@valvur/kit/rspack.config';
import { ROOT } from '@valvur/servers';

type Edit = [file: string, from: string, to: string];

const rulesFor = (edits: Edit[]) =>
  edits.map(([file, from, to]) => ({
    include: join(ROOT, file),
    enforce: 'pre' as const,
    loader: join(import.meta.dirname, 'edit-loader.mjs'),
    options: { from, to },
  }));

/** The devices service as a later release might be: a field in an event, its upcaster, and a migration. */
export async function buildNextDevices(path: string) {
  const rules = rulesFor([
    [
      'contracts/src/devices/events.ts',
      'data: RecordedDetails.extend({ code: z.string() }),',
      `data: RecordedDetails.extend({ code: z.string(), colour: z.string() }), upcasters: [(old) => ({ ...old, colour: 'none' })],`,
    ],
    [
      'services/devices/src/gateways/gateway.decider.ts',
      'code: command.code }',
      "code: command.code, colour: 'teal' }",
    ],
    [
      'services/devices/src/migrations.ts',
      '\n];',
      "\n{ name: '999-colours', sql: 'alter table gateways add colour text' }];",
    ],
  ]);
  const compiler = rspack({
    ...serviceConfig,
    context: join(ROOT, 'services/devices'),
    output: { ...serviceConfig.output, path },
    module: { ...serviceConfig.module, rules: [...serviceConfig.module!.rules!, ...rules] },
  });
  await new Promise<void>((resolve, reject) =>
    compiler.run((error, stats) =>
      error || stats?.hasErrors() ? reject(error ?? new Error(String(stats))) : resolve(),
    ),
  );
}

export async function buildNextDashboard(root: string) {
  const cwd = join(ROOT, 'frontends/dashboard');
  const rules = rulesFor([
    [
      'frontends/dashboard/src/locale/overview/en.json',
      '"overview.title": "Dashboard"',
      '"overview.title": "Next dashboard"',
    ],
  ]);
  const { content } = await loadConfig({ cwd });
  const own = {
    mode: 'production',
    logLevel: 'error',
    output: { distPath: { root } },
    tools: { rspack: { module: { rules } } },
  } as const;
  await (
    await (await createRsbuild({ cwd, config: mergeRsbuildConfig(content, own as object) })).build()
  ).close();
}

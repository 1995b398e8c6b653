import { BaseConfig, StatefulConfig } from '@valvur/kit';
import type { z } from 'zod';
import { DEFINITIONS, settingsOf } from '../deployables.ts';

type Settings = Record<string, z.ZodType>;

const INTRODUCTION = `# Configuration

Each service reads these from its environment, and refuses to start on a wrong one. An empty value counts as unset.
\`npm start\`, the charts and the Compose file set those that are required. This page is generated from the services' schemas.`;

export function configurationReference(): string {
  return [
    INTRODUCTION,
    section('Every service', BaseConfig.shape, {}),
    section('Every service but edge', StatefulConfig.shape, BaseConfig.shape),
    ...DEFINITIONS.map(({ name }) => section(name, settingsOf(name), StatefulConfig.shape)),
  ].join('\n\n');
}

function section(title: string, settings: Settings, listedAbove: Settings): string {
  const rows = Object.entries(settings)
    .filter(([name]) => !(name in listedAbove))
    .map(([name, schema]) => {
      if (!schema.description) throw new Error(`Describe the setting ${name}`);
      return `| \`${name}\` | ${defaultOf(name, schema)} | ${schema.description} |`;
    });
  return rows.length === 0
    ? ''
    : [`## ${title}\n`, '| Setting | Default | |', '| --- | --- | --- |', ...rows].join('\n');
}

function defaultOf(name: string, schema: z.ZodType): string {
  if (name === 'REPLICA_NAME') return "the host's name";
  const { success, data } = schema.safeParse(undefined);
  if (!success) return 'required';
  if (data === undefined) return '';
  // A list that is written with commas has a default that is not empty.
  const text = Array.isArray(data) && data.length > 0 ? data.join(',') : data;
  return `\`${typeof text === 'string' ? text : JSON.stringify(text)}\``;
}

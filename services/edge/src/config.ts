import { resolve } from 'node:path';
import { BaseConfig, HttpUrl, jsonSetting } from '@valvur/kit';
import { z } from 'zod';
import { isAddress } from './http/fetched-files.ts';

const Files = z
  .string()
  .transform((source) => (isAddress(source) ? source : resolve(source)))
  .refine((source) => !isAddress(source) || URL.canParse(source), 'Must be a folder or an address');

export const EdgeConfig = BaseConfig.extend({
  SERVICE_URL: z
    .string()
    .refine((url) => HttpUrl.safeParse(url.replace('{service}', 'name')).success, 'Must be an address')
    .optional()
    .describe('With `{service}` for its name; every path that this release knows is routed by it'),
  ROUTES: jsonSetting(z.record(z.string().regex(/^(\/[\w.-]+)+$/), HttpUrl))
    .default({})
    .describe('Path prefix to the address of the service that answers it, besides or instead of those'),
  SHELL_FILES: Files.describe("The shell's built files: a folder, or the address of a server"),
  REMOTES: jsonSetting(z.record(z.string().regex(/^[a-z]+$/), Files)).describe(
    "A remote frontend's name to its built files, likewise",
  ),
  RENDERERS: jsonSetting(z.record(z.string(), HttpUrl))
    .default({})
    .describe("A remote's name to the address that renders its public pages"),
  ANALYTICS_SCRIPT_URL: HttpUrl.optional().describe('The tag that public pages load once a visitor consents'),
  ANALYTICS_SITE_ID: z.string().optional().describe('What the analytics service calls this site'),
}).refine(({ SERVICE_URL, ROUTES }) => SERVICE_URL ?? Object.keys(ROUTES).length > 0, {
  path: ['SERVICE_URL'],
});
export type EdgeConfig = z.infer<typeof EdgeConfig>;

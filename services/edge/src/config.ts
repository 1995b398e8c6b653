import { resolve } from 'node:path';
import { BaseConfig, HttpUrl, jsonSetting } from '@valvur/kit';
import { z } from 'zod';

const Folder = z.string().transform((path) => resolve(path));

export const EdgeConfig = BaseConfig.extend({
  ROUTES: jsonSetting(z.record(z.string().regex(/^(\/[\w.-]+)+$/), HttpUrl)).describe(
    'Path prefix to the address of the service that answers it',
  ),
  SHELL_DIR: Folder.describe("The shell's built files"),
  REMOTES: jsonSetting(z.record(z.string().regex(/^[a-z]+$/), Folder)).describe(
    "A remote frontend's name to its built files",
  ),
  RENDERERS: jsonSetting(z.record(z.string(), HttpUrl))
    .default({})
    .describe("A remote's name to the address that renders its public pages"),
  ANALYTICS_SCRIPT_URL: HttpUrl.optional().describe('The tag that public pages load once a visitor consents'),
  ANALYTICS_SITE_ID: z.string().optional().describe('What the analytics service calls this site'),
});
export type EdgeConfig = z.infer<typeof EdgeConfig>;

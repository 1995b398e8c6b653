import { z } from 'zod';
import { Language } from '../common/values.ts';

/** In the shell's built files. Edge reads it, so a new page needs no new edge. */
export const PAGE_MANIFEST_FILE = 'pages.json';

export const PageManifest = z.array(
  z.object({
    language: Language,
    pattern: z.string().describe('A regular expression for a whole path, valid parameters only'),
    renderedBy: z.string().optional().describe('The remote that renders it as full HTML, if it is public'),
    callsProviders: z
      .boolean()
      .optional()
      .describe("It talks to a company's sign-on provider, so it may connect anywhere"),
  }),
);
export type PageManifest = z.infer<typeof PageManifest>;

/** On a remote's renderer, with the query `path` (the page's) and `origin` (the product's). */
export const RENDER_PATH = '/render';

export const RenderedPage = z.object({
  status: z.int(),
  head: z.string().describe("HTML that replaces the shell's title"),
  body: z.string().describe('HTML for the inside of `#root`, which the shell hydrates'),
});
export type RenderedPage = z.infer<typeof RenderedPage>;

export const BUILD_PATH = '/build.json';

/** Each page carries the build that it was served from in a meta tag of this name. */
export const BUILD_META_NAME = 'valvur-build';

export const BuildInfo = z.object({
  buildId: z.string().describe('Changes when any frontend is redeployed'),
});
export type BuildInfo = z.infer<typeof BuildInfo>;

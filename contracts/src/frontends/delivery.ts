import { z } from 'zod';
import { inEachLanguage, Instant, Language } from '../common/values.ts';

/** In the shell's built files. Edge reads it, so a new page needs no new edge. */
export const PAGE_MANIFEST_FILE = 'pages.json';

export const PageManifest = z.array(
  z.object({
    language: Language,
    pattern: z.string().describe('A regular expression for a whole path, valid parameters only'),
    renderedBy: z.string().optional().describe('The remote that renders it as full HTML, if it is public'),
    redirectTo: z.string().optional().describe('It is another name for the page at this path'),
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
  redirectTo: z.string().startsWith('/').optional().describe('Where the page is now, with status 301'),
  keepable: z
    .boolean()
    .default(false)
    .describe('It shows nothing that can be withdrawn, so it may stand in while the renderer is away'),
});
export type RenderedPage = z.infer<typeof RenderedPage>;

/** The remote whose renderer also answers the two paths below. */
export const SITE_REMOTE = 'marketing';

export const SITE_INDEX_PATH = '/site-index';

/** Every page that a search engine should know of. */
export const SiteIndex = z.array(
  z.object({ paths: inEachLanguage(z.string()), changedAt: Instant.optional() }),
);
export type SiteIndex = z.infer<typeof SiteIndex>;

/** On the renderer, and on edge, which keeps the last good copy. */
export const ERROR_SCREENS_PATH = '/error-screens.json';

export const ErrorScreens = z.object({
  css: z.string(),
  screens: inEachLanguage(z.object({ title: z.string(), body: z.string() })),
});
export type ErrorScreens = z.infer<typeof ErrorScreens>;

export const BUILD_PATH = '/build.json';

/** Each page carries the build that it was served from in a meta tag of this name. */
export const BUILD_META_NAME = 'valvur-build';

export const BuildInfo = z.object({
  buildId: z.string().describe('Changes when any frontend is redeployed'),
});
export type BuildInfo = z.infer<typeof BuildInfo>;

import {
  ANALYTICS_META_NAME,
  type AnalyticsTag,
  BUILD_META_NAME,
  type Language,
  type RenderedPage,
} from '@valvur/contracts';
import escapeHtml from 'escape-html';

interface PageParts {
  buildId: string;
  language?: Language;
  rendered?: Pick<RenderedPage, 'head' | 'body'>;
  analytics?: AnalyticsTag;
}

/** Splices a page into the shell's HTML. Replacements are functions, so that a `$&` in a page stays text. */
export function assemblePage(
  shellHtml: string,
  { buildId, language, rendered, analytics }: PageParts,
): string {
  let html = shellHtml.replace(
    '</head>',
    () => `<meta name="${BUILD_META_NAME}" content="${buildId}"></head>`,
  );
  if (language) html = html.replace(/<html lang="[^"]*"/, () => `<html lang="${language}"`);
  if (analytics) html = html.replace('</head>', () => `${analyticsMeta(analytics)}</head>`);
  if (!rendered) return html;

  // The page's styles go last, after the shell's, as they do when the browser loads them.
  return html
    .replace(/<title>.*?<\/title>/s, '')
    .replace('<div id="root"></div>', () => `<div id="root">${rendered.body}</div>`)
    .replace('</head>', () => `${rendered.head}</head>`);
}

function analyticsMeta({ scriptUrl, siteId }: AnalyticsTag): string {
  return `<meta name="${ANALYTICS_META_NAME}" content="${escapeHtml(scriptUrl)}" data-site-id="${escapeHtml(siteId)}">`;
}

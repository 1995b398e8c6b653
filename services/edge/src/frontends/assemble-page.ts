import { BUILD_META_NAME, type Language, type RenderedPage } from '@valvur/contracts';

interface PageParts {
  buildId: string;
  language?: Language;
  rendered?: RenderedPage;
}

/** Splices a page into the shell's HTML. Replacements are functions, so that a `$&` in a page stays text. */
export function assemblePage(shellHtml: string, { buildId, language, rendered }: PageParts): string {
  let html = shellHtml.replace(
    '</head>',
    () => `<meta name="${BUILD_META_NAME}" content="${buildId}"></head>`,
  );
  if (language) html = html.replace(/<html lang="[^"]*"/, () => `<html lang="${language}"`);
  if (!rendered) return html;

  // The page's styles go last, after the shell's, as they do when the browser loads them.
  return html
    .replace(/<title>.*?<\/title>/s, '')
    .replace('<div id="root"></div>', () => `<div id="root">${rendered.body}</div>`)
    .replace('</head>', () => `${rendered.head}</head>`);
}

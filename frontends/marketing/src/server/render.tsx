import type { RenderedPage } from '@valvur/contracts';
import { alternatesOf, findPage, languageOf, LANGUAGES } from '@valvur/sdk';
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { createIntl, RawIntlProvider } from 'react-intl';
import { StaticRouter } from 'react-router';
import { MESSAGES } from '../locale/messages.ts';
import { PAGES } from '../pages.ts';
import { stylesheetsIn } from './stylesheets.ts';

interface RenderRequest {
  path: string;
  origin: string;
  /** The remote's own build, whose stylesheets the page needs before any script runs. */
  browserFolder: string;
}

export async function renderPage({ path, origin, browserFolder }: RenderRequest): Promise<RenderedPage> {
  const id = findPage(path)?.page;
  const page = id && PAGES[id];
  if (!page) return { status: 404, head: '', body: '' };

  const language = languageOf(path);
  const intl = createIntl({
    locale: LANGUAGES[language].locale,
    messages: (await MESSAGES[language]()).default,
  });
  const stylesheets = await stylesheetsIn(browserFolder);
  const alternates = alternatesOf(path);
  const canonical = alternates.find((alternate) => alternate.language === language)?.path ?? path;

  const head = renderToStaticMarkup(
    <>
      <title>{intl.formatMessage({ id: page.summary.title })}</title>
      <meta name="description" content={intl.formatMessage({ id: page.summary.description })} />
      <link rel="canonical" href={origin + canonical} />
      {alternates.map((alternate) => (
        <link
          key={alternate.language}
          rel="alternate"
          hrefLang={alternate.language}
          href={origin + alternate.path}
        />
      ))}
      {stylesheets.map((href) => (
        <link key={href} rel="stylesheet" href={href} />
      ))}
    </>,
  );
  const body = renderToString(
    <StaticRouter location={path}>
      <RawIntlProvider value={intl}>
        <page.Page />
      </RawIntlProvider>
    </StaticRouter>,
  );
  return { status: 200, head, body };
}

import type { ErrorScreens, Language, RenderedPage } from '@valvur/contracts';
import { findPage, languageOf, LANGUAGES, rootOf } from '@valvur/sdk';
import { createElement } from 'react';
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { createIntl, RawIntlProvider } from 'react-intl';
import { StaticRouter } from 'react-router';
import type { Answers } from '../content/queries.ts';
import { encodeAnswers, SERVED_ANSWERS_ID } from '../content/served-answers.ts';
import { SiteLayout } from '../layout/SiteLayout.tsx';
import { joinMessages, MESSAGES } from '../locale/messages.ts';
import { headTagsOf, titleOf } from '../page/head.ts';
import { queriesOf, type ResolvedPage, resolvePage } from '../page/site-page.ts';
import { ERROR_SCREEN, loadEntry, type PageEntry, PAGES } from '../pages.ts';
import { fetchAnswers } from './content.ts';
import { FONTS } from './fonts.ts';
import { stylesheetsIn, stylesIn } from './stylesheets.ts';

export { siteIndex } from './site-index.ts';

interface Sources {
  apiUrl: string;
  /** The remote's own build, whose stylesheets the page needs before any script runs. */
  browserFolder: string;
}

interface DrawnPage {
  page: ResolvedPage;
  answers: Answers;
  body: string;
  /** It is complete, and shows nothing that can be withdrawn. */
  keepable: boolean;
}

const ENTRIES: Record<string, PageEntry | undefined> = PAGES;

export async function renderPage(request: Sources & { path: string; origin: string }): Promise<RenderedPage> {
  const { path, origin, apiUrl, browserFolder } = request;
  const entry = ENTRIES[findPage(path)?.page ?? ''];
  if (!entry) return { status: 404, head: '', body: '', keepable: false };

  const { page, answers, body, keepable } = await draw(entry, path, apiUrl);
  if (page.movedTo) return { status: 301, redirectTo: page.movedTo, head: '', body: '', keepable: false };

  const stylesheets = await stylesheetsIn(browserFolder);
  const head = renderToStaticMarkup(
    <>
      <title>{titleOf(page)}</title>
      {headTagsOf(page, origin).map(([element, attributes], key) =>
        createElement(element, { key, ...attributes }),
      )}
      {FONTS[page.place.language].map((href) => (
        <link key={href} rel="preload" as="font" href={href} crossOrigin="anonymous" />
      ))}
      {stylesheets.map((href) => (
        <link key={href} rel="stylesheet" href={href} />
      ))}
      <script
        type="application/json"
        id={SERVED_ANSWERS_ID}
        dangerouslySetInnerHTML={{ __html: encodeAnswers(answers) }}
      />
    </>,
  );
  return { status: page.status, head, body, keepable };
}

export async function renderErrorScreens({ apiUrl, browserFolder }: Sources): Promise<ErrorScreens> {
  async function screenIn(language: Language): Promise<ErrorScreens['screens'][Language]> {
    const { page, body } = await draw(ERROR_SCREEN, rootOf(language), apiUrl);
    return { title: titleOf(page), body };
  }
  const [css, tr, en] = await Promise.all([stylesIn(browserFolder), screenIn('tr'), screenIn('en')]);
  return { css, screens: { tr, en } };
}

async function draw(entry: PageEntry, path: string, apiUrl: string): Promise<DrawnPage> {
  const language = languageOf(path);
  const loaded = await loadEntry(entry, language);
  const intl = createIntl({
    locale: LANGUAGES[language].locale,
    messages: joinMessages((await MESSAGES[language]()).default, loaded.messages),
    timeZone: 'UTC',
  });
  const queries = queriesOf(loaded.page, path);
  const answers = await fetchAnswers(queries, apiUrl);
  const page = resolvePage(loaded.page, path, intl, answers);
  const body = renderToString(
    <StaticRouter location={path}>
      <RawIntlProvider value={intl}>
        <SiteLayout page={page} answers={answers} />
      </RawIntlProvider>
    </StaticRouter>,
  );
  const keepable = queries.every(({ url, isLasting }) => isLasting && answers[url]?.state === 'found');
  return { page, answers, body, keepable };
}

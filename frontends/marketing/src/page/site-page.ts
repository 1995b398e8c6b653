import type { Language } from '@valvur/contracts';
import { alternatesOf, findPage, languageOf } from '@valvur/sdk';
import type { ComponentType } from 'react';
import type { IntlShape } from 'react-intl';
import { type Answers, answerTo, type Query, SITE_QUERY } from '../content/queries.ts';
import type { MessageId } from '../locale/messages.ts';
import { NotFound } from './NotFound.tsx';

/** What an address says. */
export interface Place {
  language: Language;
  /** Empty on a page that has none. */
  slug: string;
}

/** What a tab, a search engine and a shared link show of a page. */
export interface PageSummary {
  title: string;
  description: string;
  /** Its address in each language, where the route table cannot tell. */
  paths?: Record<Language, string>;
  imagePath?: string;
  publishedAt?: string;
}

export interface SitePage {
  /** What it needs beside the footer's settings. The renderer waits for these, and `Body` reads them with `Loaded`. */
  queries?: (place: Place) => Query[];
  describe: (intl: IntlShape, place: Place, answers: Answers) => PageSummary;
  Body: ComponentType<Place>;
}

/** A page as it stands with the answers that it has. The renderer and the browser both judge by this. */
export interface ResolvedPage {
  status: 200 | 404 | 503;
  place: Place;
  summary: PageSummary;
  /** Its address in each language. A page that does not exist has none. */
  paths?: Record<Language, string>;
  /** Set if it was asked for by a slug that is not today's in this language. */
  movedTo?: string;
  Body: ComponentType<Place>;
}

export function describedBy(title: MessageId, description: MessageId): (intl: IntlShape) => PageSummary {
  return (intl) => ({
    title: intl.formatMessage({ id: title }),
    description: intl.formatMessage({ id: description }),
  });
}

export function queriesOf(page: SitePage, pathname: string): Query[] {
  const own = findPage(pathname) ? page.queries?.(placeOf(pathname)) : undefined;
  return [SITE_QUERY, ...(own ?? [])];
}

export function resolvePage(
  page: SitePage,
  pathname: string,
  intl: IntlShape,
  answers: Answers,
): ResolvedPage {
  const place = placeOf(pathname);
  const alternates = alternatesOf(pathname);
  const needed = page.queries?.(place).filter(({ isOptional }) => !isOptional) ?? [];
  const states = needed.map((query) => answerTo(query, answers).state);
  // The router admits any slug, and the route table only a well-formed one.
  if (states.includes('missing') || (page.queries && alternates.length === 0)) {
    return {
      status: 404,
      place,
      summary: describedBy('notFound.title', 'notFound.text')(intl),
      Body: NotFound,
    };
  }

  const summary = page.describe(intl, place, answers);
  const listed = Object.fromEntries(alternates.map(({ language, path }) => [language, path]));
  const current = summary.paths?.[place.language];
  return {
    status: states.includes('failed') ? 503 : 200,
    place,
    summary,
    paths: summary.paths ?? (alternates.length > 0 ? (listed as Record<Language, string>) : undefined),
    movedTo: current === listed[place.language] ? undefined : current,
    Body: page.Body,
  };
}

function placeOf(pathname: string): Place {
  return { language: languageOf(pathname), slug: findPage(pathname)?.params.slug ?? '' };
}

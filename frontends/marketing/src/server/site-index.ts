import type { SiteIndex } from '@valvur/contracts';
import { patternOf } from '@valvur/sdk';
import { answerTo, listQuery } from '../content/queries.ts';
import { PAGES, type SitePageId } from '../pages.ts';
import { pathsOf } from '../publications/summary.ts';
import { fetchAnswers } from './content.ts';

const KINDS = ['article', 'presentation'] as const;

/** Rejects if the publications cannot be listed. */
export async function siteIndex(apiUrl: string): Promise<SiteIndex> {
  const fixed = (Object.keys(PAGES) as SitePageId[])
    .filter((page) => !KINDS.some((kind) => kind === page))
    .map((page) => ({ paths: { tr: patternOf('tr', page), en: patternOf('en', page) } }));

  // A publication exists in both languages, so either list names them all.
  const answers = await fetchAnswers(
    KINDS.map((kind) => listQuery(kind, 'tr')),
    apiUrl,
  );
  const published = KINDS.flatMap((kind) => {
    const { value: items } = answerTo(listQuery(kind, 'tr'), answers);
    if (!items) throw new Error(`The publications of the kind "${kind}" cannot be listed.`);
    return items.map((item) => ({ paths: pathsOf(kind, item), changedAt: item.updatedAt }));
  });
  return [...fixed, ...published];
}

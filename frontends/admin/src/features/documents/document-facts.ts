import { type DocumentSummary, type Language, LEGAL_SLUGS } from '@valvur/contracts';
import { pathTo } from '@valvur/sdk';

/** A draft may be written in one language only. */
export function titleOf({ titleTr, titleEn }: DocumentSummary, language: Language): string {
  return language === 'tr' ? titleTr || titleEn : titleEn || titleTr;
}

/** Where visitors read it, if they can. */
export function publicPathOf(
  { kind, state, publishedSlugs }: Pick<DocumentSummary, 'kind' | 'state' | 'publishedSlugs'>,
  language: Language,
): string | undefined {
  if (state === 'draft' || !publishedSlugs) return undefined;
  const slug = publishedSlugs[language];
  if (kind === 'faq') return pathTo(language, 'faq');
  if (kind !== 'legal') return pathTo(language, kind, { slug });
  const page = LEGAL_SLUGS.find((each) => each === slug);
  return page && pathTo(language, page);
}

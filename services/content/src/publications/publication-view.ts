import {
  type DocumentContent,
  type DocumentKind,
  type Language,
  type Publication,
  type PublicationSummary,
  publicUrlOf,
  routes,
  SITE_BUCKET,
} from '@valvur/contracts';
import { htmlOf, slidesAsHtml } from '../markdown/markdown.ts';

const WORDS_A_MINUTE = 200;

export interface PublishedRow {
  id: string;
  kind: DocumentKind;
  slugs: Record<Language, string>;
  revision: number;
  publishedAt: string;
  updatedAt: string;
  content: DocumentContent;
}

export function summaryOf(row: PublishedRow, language: Language): PublicationSummary {
  const { content, ...facts } = row;
  const { title, summary, body, coverAlt } = content.texts[language];
  return {
    ...facts,
    title,
    summary,
    cover: content.coverPath ? { url: publicUrlOf(SITE_BUCKET, content.coverPath), alt: coverAlt } : null,
    answerHtml: row.kind === 'faq' ? htmlOf(body) : null,
    downloadUrl: row.kind === 'presentation' ? downloadUrlOf(row, language) : null,
    readingMinutes: Math.ceil(body.split(/\s+/).length / WORDS_A_MINUTE),
    sample: content.sample,
  };
}

export function publicationOf(row: PublishedRow, language: Language): Publication {
  const { body } = row.content.texts[language];
  return {
    ...summaryOf(row, language),
    html: htmlOf(body),
    slides: row.kind === 'presentation' ? slidesAsHtml(body) : [],
  };
}

function downloadUrlOf({ content, slugs }: PublishedRow, language: Language): string {
  const { filePath } = content.texts[language];
  if (!filePath)
    return `${routes.downloadPresentation.path.replace('{slug}', slugs[language])}?language=${language}`;
  const extension = /\.[a-z]+$/i.exec(filePath)?.[0] ?? '';
  return `${publicUrlOf(SITE_BUCKET, filePath)}?download=${slugs[language]}${extension}`;
}

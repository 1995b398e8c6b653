import { z } from 'zod';
import { Id, inEachLanguage, Instant, Language } from '../common/values.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { DocumentKind, Slug } from './documents.ts';

const SafeHtml = z.string().describe('Rendered Markdown, with no script, style or `h1`');

export const PublicationSummary = z.object({
  id: Id,
  kind: DocumentKind,
  slugs: inEachLanguage(z.string()),
  title: z.string(),
  summary: z.string(),
  cover: z.object({ url: z.string().describe('A path on this origin'), alt: z.string() }).nullable(),
  answerHtml: SafeHtml.nullable().describe('For a question'),
  downloadUrl: z.string().nullable().describe('For a presentation'),
  readingMinutes: z.int(),
  sample: z.boolean(),
  revision: z.int(),
  publishedAt: Instant.describe('For the first time'),
  updatedAt: Instant,
});
export type PublicationSummary = z.infer<typeof PublicationSummary>;

export const Publication = PublicationSummary.extend({
  html: SafeHtml,
  slides: z.array(SafeHtml).describe('For a presentation'),
}).meta({ id: 'Publication' });
export type Publication = z.infer<typeof Publication>;

const reading = { service: 'content', method: 'GET', access: 'public' } as const;
const inLanguage = z.object({ language: Language });

export const publicationRoutes = {
  listPublications: defineRoute({
    ...reading,
    path: '/api/v1/publications',
    summary: 'List what is published of one kind, in the order that the site shows it',
    query: PageQuery.extend({ kind: DocumentKind, language: Language }),
    response: pageOf(PublicationSummary),
  }),
  getPublication: defineRoute({
    ...reading,
    path: '/api/v1/publications/{kind}/{slug}',
    summary: "Read a published document, by a slug that it has or had. `slugs` gives today's",
    params: z.object({ kind: DocumentKind, slug: Slug }),
    query: inLanguage,
    response: Publication,
  }),
  downloadPresentation: defineRoute({
    ...reading,
    path: '/api/v1/publications/presentation/{slug}/pdf',
    summary: "Download a presentation's slides",
    params: z.object({ slug: Slug }),
    query: inLanguage,
    download: 'application/pdf',
  }),
};

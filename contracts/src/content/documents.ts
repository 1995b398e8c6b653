import { z } from 'zod';
import { Id, IdParams, inEachLanguage, Instant, line, paragraphs } from '../common/values.ts';
import { Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { MAX_SLUG_LENGTH, SLUG } from './slugs.ts';
import { ObjectPath } from './storage.ts';

export const DocumentKind = z
  .enum(['article', 'faq', 'presentation', 'legal'])
  .describe("A question's title is the question. A presentation's slides are parted by a line of `---`");
export type DocumentKind = z.infer<typeof DocumentKind>;

/** These three always exist and are always published, under the same slug in each language. */
export const LEGAL_SLUGS = ['privacy', 'delivery', 'contract'] as const;
export type LegalSlug = (typeof LEGAL_SLUGS)[number];

export const MAX_MARKDOWN_LENGTH = 100_000;

export const Slug = z.string().max(MAX_SLUG_LENGTH).regex(SLUG, 'Must be a-z, 0-9 and single hyphens');

/** Not trimmed: four spaces at its start mean code. */
const Markdown = paragraphs(MAX_MARKDOWN_LENGTH, { trim: false }).describe('Markdown. HTML in it stays text');

export const DocumentText = z.strictObject({
  title: line(200).describe('A draft may leave a language empty'),
  slug: Slug.nullable().default(null).describe('Null makes it from the title'),
  summary: line(400).default(''),
  body: Markdown,
  coverAlt: line(200).default(''),
  filePath: ObjectPath.nullable()
    .default(null)
    .describe("A presentation's download, in the site's bucket. Null gives a PDF of its slides"),
});
export type DocumentText = z.infer<typeof DocumentText>;

export const DocumentContent = z.strictObject({
  texts: inEachLanguage(DocumentText),
  coverPath: ObjectPath.nullable().default(null).describe("In the site's bucket"),
  position: z.int().min(0).max(10_000).default(0).describe('Lower comes first; then the newest'),
  sample: z.boolean().default(false).describe('The site marks it as a sample'),
});
export type DocumentContent = z.infer<typeof DocumentContent>;

export const DocumentState = z
  .enum(['draft', 'published', 'changed'])
  .describe('`changed`: published, and a later revision is not');
export type DocumentState = z.infer<typeof DocumentState>;

export const DocumentSummary = z.object({
  id: Id,
  kind: DocumentKind,
  titleTr: z.string(),
  titleEn: z.string(),
  state: DocumentState,
  revision: z.int().describe('The newest'),
  publishedRevision: z.int().nullable(),
  publishedSlugs: inEachLanguage(z.string()).nullable(),
  changedAt: Instant,
});
export type DocumentSummary = z.infer<typeof DocumentSummary>;

export const SiteDocument = DocumentSummary.extend({ content: DocumentContent }).meta({ id: 'SiteDocument' });
export type SiteDocument = z.infer<typeof SiteDocument>;

export const DocumentRevision = z.object({
  id: Id,
  revision: z.int(),
  savedAt: Instant,
  savedBy: z.string().describe('Empty if it came with the product, or its author is gone'),
  content: DocumentContent,
});
export type DocumentRevision = z.infer<typeof DocumentRevision>;

export const DocumentQuery = PageQuery.extend({
  kind: DocumentKind.optional(),
  state: DocumentState.optional(),
  search: Search,
  sort: sortBy(['titleTr', 'titleEn', 'changedAt'], '-changedAt'),
});
export type DocumentQuery = z.infer<typeof DocumentQuery>;

const editing = { service: 'content', access: 'staff' } as const;
const one = { ...editing, params: IdParams } as const;

export const documentRoutes = {
  listDocuments: defineRoute({
    ...editing,
    method: 'GET',
    path: '/api/v1/admin/documents',
    summary: 'List articles, questions, presentations and legal texts, drafts too',
    query: DocumentQuery,
    response: pageOf(DocumentSummary),
  }),
  createDocument: defineRoute({
    ...editing,
    method: 'POST',
    path: '/api/v1/admin/documents',
    summary: 'Start a draft',
    body: z.strictObject({ kind: DocumentKind.exclude(['legal']), content: DocumentContent }),
    status: 201,
    response: SiteDocument,
  }),
  getDocument: defineRoute({
    ...one,
    method: 'GET',
    path: '/api/v1/admin/documents/{id}',
    summary: "Read a document's newest revision",
    response: SiteDocument,
  }),
  reviseDocument: defineRoute({
    ...one,
    method: 'PUT',
    path: '/api/v1/admin/documents/{id}',
    summary: 'Save a new revision. Visitors see it once it is published',
    body: z.strictObject({
      baseRevision: z.int().describe('The one that was edited. If it is not the newest, nothing is saved'),
      content: DocumentContent,
    }),
    response: SiteDocument,
  }),
  deleteDocument: defineRoute({
    ...one,
    method: 'DELETE',
    path: '/api/v1/admin/documents/{id}',
    summary: 'Delete a document with its revisions',
    status: 204,
  }),
  listDocumentRevisions: defineRoute({
    ...one,
    method: 'GET',
    path: '/api/v1/admin/documents/{id}/revisions',
    summary: "List a document's revisions, newest first",
    query: PageQuery,
    response: pageOf(DocumentRevision),
  }),
  publishDocument: defineRoute({
    ...one,
    method: 'PUT',
    path: '/api/v1/admin/documents/{id}/publication',
    summary: 'Publish a revision that is written in both languages. Its earlier slugs lead to it',
    body: z.strictObject({ revision: z.int().min(1) }),
    response: SiteDocument,
  }),
  withdrawDocument: defineRoute({
    ...one,
    method: 'DELETE',
    path: '/api/v1/admin/documents/{id}/publication',
    summary: 'Make a published document a draft again',
    response: SiteDocument,
  }),
  previewMarkdown: defineRoute({
    ...editing,
    method: 'POST',
    path: '/api/v1/admin/markdown-preview',
    summary: 'Render Markdown as the site will',
    body: z.strictObject({ markdown: Markdown }),
    response: z.object({ html: z.string(), slides: z.array(z.string()) }),
  }),
};

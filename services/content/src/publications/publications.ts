import { Injectable } from '@nestjs/common';
import type {
  DocumentKind,
  Language,
  Page,
  PageQuery,
  Publication,
  PublicationSummary,
} from '@valvur/contracts';
import { Database, DomainError, readCursor, type SqlFragment, toPage } from '@valvur/kit';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { slidesAsPdf } from '../markdown/slides-pdf.ts';
import { publicationOf, type PublishedRow, summaryOf } from './publication-view.ts';

/** Documents as visitors see them. */
@Injectable()
export class Publications {
  /** Anyone may ask for one, and each takes a tenth of a second to set. */
  private readonly decks = new LRUCache<string, Promise<Buffer>>({ max: 50 });

  constructor(private readonly database: Database) {}

  async list(
    query: PageQuery & { kind: DocumentKind; language: Language },
  ): Promise<Page<PublicationSummary>> {
    const offset = readCursor(query.cursor, z.int32().min(0)) ?? 0;
    const rows = await this.database.sql<PublishedRow[]>`
      ${this.published()}
      where kind = ${query.kind}
      order by (content ->> 'position')::int, first_published_at desc, documents.id desc
      limit ${query.limit + 1} offset ${offset}`;
    const summaries = rows.map((row) => summaryOf(row, query.language));
    return toPage(summaries, query.limit, () => offset + query.limit);
  }

  async get(kind: DocumentKind, slug: string, language: Language): Promise<Publication> {
    return publicationOf(await this.find(kind, slug, language), language);
  }

  async slidesAsPdf(slug: string, language: Language): Promise<Buffer> {
    const { id, revision, content, updatedAt } = await this.find('presentation', slug, language);
    const key = `${id} ${revision} ${language}`;
    const pdf = this.decks.get(key) ?? slidesAsPdf({ ...content.texts[language], language, updatedAt });
    this.decks.set(key, pdf);
    return pdf;
  }

  /** The other language's slug finds it too, as when somebody adds `/en` to an address by hand. */
  private async find(kind: DocumentKind, slug: string, language: Language): Promise<PublishedRow> {
    const [row] = await this.database.sql<PublishedRow[]>`
      ${this.published()} join document_slugs as known on known.document_id = documents.id
      where known.kind = ${kind} and slug = ${slug}
      order by language = ${language} desc limit 1`;
    if (!row) throw new DomainError('document_not_found');
    return row;
  }

  private published(): SqlFragment {
    return this.database.sql`
      select documents.id, documents.kind, published_slugs as slugs, published_revision as revision,
        first_published_at as published_at, published_at as updated_at, content
      from documents join document_revisions as shown
        on shown.document_id = documents.id and shown.revision = published_revision`;
  }
}

import { Injectable } from '@nestjs/common';
import type {
  DocumentContent,
  DocumentQuery,
  DocumentRevision,
  DocumentSummary,
  Page,
  PageQuery,
  SiteDocument,
} from '@valvur/contracts';
import { Database, DomainError, invalidField, listPage, People, type SqlFragment } from '@valvur/kit';

/** Documents as staff see them, drafts too. */
@Injectable()
export class DocumentQueries {
  constructor(
    private readonly database: Database,
    private readonly people: People,
  ) {}

  list(query: DocumentQuery): Promise<Page<DocumentSummary>> {
    const { database } = this;
    return listPage<DocumentSummary>(
      database.sql,
      query,
      database.sql`${this.summaries()} ${database.andEquals('kind', query.kind)} ${database.andEquals('state', query.state)}`,
      { sortable: { titleTr: 'text', titleEn: 'text', changedAt: 'time' }, searched: ['titleTr', 'titleEn'] },
    );
  }

  async get(id: string): Promise<SiteDocument> {
    const [summary] = await this.database.sql<DocumentSummary[]>`${this.summaries()} and id = ${id}`;
    if (!summary) throw new DomainError('document_not_found');
    return { ...summary, content: await this.contentOf(id, summary.revision) };
  }

  async contentOf(id: string, revision: number): Promise<DocumentContent> {
    const [row] = await this.database.sql<{ content: DocumentContent }[]>`
      select content from document_revisions where document_id = ${id} and revision = ${revision}::bigint`;
    if (!row) throw invalidField('revision', 'The document has no such revision');
    return row.content;
  }

  async revisionsOf(id: string, query: PageQuery): Promise<Page<DocumentRevision>> {
    await this.get(id);
    const { sql } = this.database;
    const { items, nextCursor } = await listPage<
      Omit<DocumentRevision, 'savedBy'> & { savedBy: string | null }
    >(
      sql,
      { ...query, sort: '-revision' },
      sql`select id, revision, content, saved_by, saved_at from document_revisions where document_id = ${id}`,
      { sortable: { revision: 'number' } },
    );
    const people = await this.people.named(items.map(({ savedBy }) => savedBy));
    const named = items.map((item) => {
      const author = people.get(item.savedBy);
      return { ...item, savedBy: author ? author.name || author.address : '' };
    });
    return { items: named, nextCursor };
  }

  private summaries(): SqlFragment {
    return this.database.sql`
      select * from (
        select documents.id, kind, documents.revision, published_revision, published_slugs, changed_at,
          content #>> '{texts,tr,title}' as title_tr, content #>> '{texts,en,title}' as title_en,
          case
            when published_revision is null then 'draft'
            when published_revision = documents.revision then 'published'
            else 'changed'
          end as state
        from documents join document_revisions as newest
          on document_id = documents.id and newest.revision = documents.revision
      ) as summaries where true`;
  }
}

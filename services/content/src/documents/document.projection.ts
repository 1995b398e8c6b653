import {
  DocumentDeleted,
  documentEvents,
  DocumentPublished,
  DocumentRevised,
  DocumentWithdrawn,
  Language,
} from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const documentProjection = defineProjection({
  tables: ['documents', 'document_slugs'],
  events: documentEvents,
  async apply({ type, data, aggregateId: id, time }, database) {
    const { sql } = database;
    switch (type) {
      case DocumentRevised.type:
        return sql`
          insert into documents (id, kind, revision, changed_at) values (${id}, ${data.kind}, ${data.revision}, ${time})
          on conflict (id) do update set revision = excluded.revision, changed_at = excluded.changed_at`;
      case DocumentPublished.type:
        for (const language of Language.options) {
          await sql`
            insert into document_slugs values (${data.kind}, ${language}, ${data.slugs[language]}, ${id})
            on conflict (kind, language, slug) do update set document_id = excluded.document_id`;
        }
        return database.update('documents', id, {
          publishedRevision: data.revision,
          publishedSlugs: database.json(data.slugs),
          firstPublishedAt: sql`coalesce(first_published_at, ${time})`,
          publishedAt: time,
          changedAt: time,
        });
      case DocumentWithdrawn.type:
        return database.update('documents', id, {
          publishedRevision: null,
          publishedSlugs: null,
          changedAt: time,
        });
      case DocumentDeleted.type:
        await sql`delete from document_slugs where document_id = ${id}`;
        return sql`delete from documents where id = ${id}`;
    }
  },
});

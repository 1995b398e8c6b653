import { Injectable } from '@nestjs/common';
import {
  type DocumentContent,
  type DocumentKind,
  type Language,
  SITE_BUCKET,
  SITE_DECK_TYPES,
  SITE_IMAGE_TYPES,
} from '@valvur/contracts';
import { actingUserId, Clock, Database, DomainError, EventStore, invalidField, newId } from '@valvur/kit';
import { OwnerTurns } from '../copies/owner-turns.ts';
import { Buckets } from '../storage/buckets.ts';
import { ObjectQueries } from '../storage/object-queries.ts';
import { DocumentQueries } from './document-queries.ts';
import { documentDecider } from './document.decider.ts';
import { slugsToPublish } from './publishable.ts';

@Injectable()
export class DocumentService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly queries: DocumentQueries,
    private readonly buckets: Buckets,
    private readonly objects: ObjectQueries,
    private readonly turns: OwnerTurns,
    private readonly clock: Clock,
  ) {}

  create(kind: DocumentKind, content: DocumentContent): Promise<string> {
    return this.database.transaction(async () => {
      const id = newId();
      await this.store.execute(
        documentDecider,
        { id, companyId: null },
        { type: 'Start', kind, name: nameOf(content) },
      );
      await this.keep(id, 1, content);
      return id;
    });
  }

  revise(id: string, baseRevision: number, content: DocumentContent): Promise<void> {
    return this.database.transaction(async () => {
      const command = { type: 'Revise', baseRevision, name: nameOf(content) } as const;
      await this.store.execute(documentDecider, { id, companyId: null }, command);
      await this.keep(id, baseRevision + 1, content);
    });
  }

  /** One at a time, so that two documents cannot take the same slug, and no file is removed meanwhile. */
  publish(id: string, revision: number): Promise<void> {
    return this.turns.take(null, async () => {
      const { kind, publishedSlugs } = await this.queries.get(id);
      const content = await this.queries.contentOf(id, revision);
      const wanted = slugsToPublish(content);
      const slugs = kind === 'legal' ? (publishedSlugs ?? wanted) : wanted;
      await this.assertFree(id, kind, slugs);
      await this.assertFilesExist(content);
      await this.store.execute(
        documentDecider,
        { id, companyId: null },
        { type: 'Publish', revision, slugs },
      );
    });
  }

  async withdraw(id: string): Promise<void> {
    await this.store.execute(documentDecider, { id, companyId: null }, { type: 'Withdraw' });
  }

  delete(id: string): Promise<void> {
    return this.database.transaction(async () => {
      await this.store.execute(documentDecider, { id, companyId: null }, { type: 'Delete' });
      await this.database.sql`delete from document_revisions where document_id = ${id}`;
    });
  }

  private keep(documentId: string, revision: number, content: DocumentContent): Promise<void> {
    return this.database.insert('document_revisions', {
      id: newId(),
      documentId,
      revision,
      content: this.database.json(content),
      savedBy: actingUserId(),
      savedAt: this.clock.now(),
    });
  }

  /** A slug that only redirects may be taken over. */
  private async assertFree(id: string, kind: DocumentKind, slugs: Record<Language, string>): Promise<void> {
    for (const [language, slug] of Object.entries(slugs)) {
      const holders = await this.database.sql`
        select from documents where kind = ${kind} and id <> ${id} and published_slugs ->> ${language}::text = ${slug}`;
      if (holders.length === 0) continue;
      const message = `"${slug}" is taken`;
      throw new DomainError('slug_taken', message, [{ path: `content.texts.${language}.slug`, message }]);
    }
  }

  private async assertFilesExist({ coverPath, texts }: DocumentContent): Promise<void> {
    const bucket = await this.buckets.getPublic(SITE_BUCKET);
    const files = [
      ['coverPath', coverPath, SITE_IMAGE_TYPES],
      ['texts.tr.filePath', texts.tr.filePath, SITE_DECK_TYPES],
      ['texts.en.filePath', texts.en.filePath, SITE_DECK_TYPES],
    ] as const;
    for (const [field, path, mediaTypes] of files) {
      if (!path) continue;
      const file = await this.objects.find(bucket, path);
      if (!file) throw invalidField(`content.${field}`, `The site's bucket has no "${path}"`);
      if (!mediaTypes.includes(file.mediaType))
        throw invalidField(`content.${field}`, `Must be ${mediaTypes.join(', ')}`);
    }
  }
}

function nameOf({ texts }: DocumentContent): string {
  return texts.tr.title || texts.en.title;
}

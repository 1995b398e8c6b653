import { Injectable } from '@nestjs/common';
import { type DocumentContent, publicUrlOf, SITE_BUCKET } from '@valvur/contracts';
import { Database, DomainError } from '@valvur/kit';
import { addressesIn } from '../markdown/markdown.ts';

/** The files of the site's bucket that visitors are being shown. Ask during the site's turn, which publishing takes too. */
@Injectable()
export class PublishedFiles {
  constructor(private readonly database: Database) {}

  async assertUnused(bucket: { name: string }, files: { path: string }[]): Promise<void> {
    if (bucket.name !== SITE_BUCKET) return;
    const published = await this.database.sql<{ content: DocumentContent }[]>`
      select content from documents
      join document_revisions as kept on kept.document_id = documents.id and kept.revision = published_revision`;

    for (const { content } of published) {
      const shown = new Set(addressesShownBy(content));
      const used = files.find(({ path }) => shown.has(publicUrlOf(SITE_BUCKET, path)));
      if (!used) continue;
      const { title } = content.texts.en;
      throw new DomainError('always_there', `"${used.path}" is used by "${title}", which is published`);
    }
  }
}

function addressesShownBy({ coverPath, texts }: DocumentContent): string[] {
  const paths = [coverPath, texts.tr.filePath, texts.en.filePath];
  const written = [texts.tr.body, texts.en.body].flatMap(addressesIn);
  return [
    ...paths.flatMap((path) => (path ? publicUrlOf(SITE_BUCKET, path) : [])),
    // A text may give an address with our origin, or with a query.
    ...written.flatMap((address) => URL.parse(address, 'https://site.invalid')?.pathname ?? []),
  ];
}

import { Injectable } from '@nestjs/common';
import type { Transfer } from '@valvur/contracts';
import { type ArrivingFile, bodyTooLarge, Clock, Database, DomainError, newId } from '@valvur/kit';
import { Blobs } from '../blobs/blobs.ts';
import { OwnerTurns } from '../copies/owner-turns.ts';
import { PublishedFiles } from '../documents/published-files.ts';
import { type BucketRow, Buckets } from './buckets.ts';
import { ObjectQueries, type ObjectRow } from './object-queries.ts';
import type { Owner } from './owner.ts';
import { readUpload } from './read-upload.ts';

const MAX_OBJECTS_IN_BUCKET = 100_000;

export type WriteMode = 'create' | 'replace' | 'either';

export const UPSERT_HEADER = 'x-upsert';

export function modeOf(upsert: string | undefined): 'create' | 'either' {
  return upsert === 'true' ? 'either' : 'create';
}

export interface Stored {
  Id: string;
  Key: string;
}

type Contents = Pick<ObjectRow, 'blobId' | 'mediaType' | 'cacheSeconds' | 'metadata'>;

@Injectable()
export class Objects {
  constructor(
    private readonly database: Database,
    private readonly buckets: Buckets,
    private readonly queries: ObjectQueries,
    private readonly blobs: Blobs,
    private readonly turns: OwnerTurns,
    private readonly published: PublishedFiles,
    private readonly clock: Clock,
  ) {}

  /** A file that is replaced stays whole until the new one has arrived in full. */
  async store(bucket: BucketRow, path: string, file: ArrivingFile, mode: WriteMode): Promise<Stored> {
    await this.assertWritable(bucket, path, mode);
    const over = new AbortController();
    try {
      const { content, ...facts } = await readUpload(file, over.signal);
      assertTakesType(bucket, facts.mediaType);
      const blob = {
        companyId: bucket.companyId,
        purpose: 'bucket',
        content,
        maxBytes: bucket.maxBytes,
      } as const;
      return await this.blobs.keep(blob, ({ blobId }) => this.put(bucket, path, { blobId, ...facts }, mode));
    } finally {
      // A form's parser must let go of a refused request, so that its rest can be thrown away.
      over.abort();
    }
  }

  /** The two share their contents. */
  copy(owner: Owner, transfer: Transfer, mode: WriteMode): Promise<Stored> {
    return this.transfer(owner, transfer, (object, to) =>
      this.put(to, transfer.destinationKey, object, mode),
    );
  }

  move(owner: Owner, transfer: Transfer): Promise<void> {
    return this.transfer(owner, transfer, async (object, to) => {
      const path = transfer.destinationKey;
      await this.published.assertUnused({ name: transfer.bucketId }, [object]);
      await this.assertWritable(to, path, 'create');
      await this.database.update('objects', object.id, {
        bucketId: to.id,
        path,
        updatedAt: this.clock.now(),
      });
    });
  }

  remove(bucket: BucketRow, paths: string[]): Promise<ObjectRow[]> {
    return this.turns.take(bucket.companyId, async () => {
      const removed = await this.queries.findAll(bucket, paths);
      await this.published.assertUnused(bucket, removed);
      await this.database.sql`delete from objects where id = any(${removed.map(({ id }) => id)}::uuid[])`;
      this.blobs.release();
      return removed;
    });
  }

  private transfer<Result>(
    owner: Owner,
    { bucketId, sourceKey, destinationBucket = bucketId }: Transfer,
    act: (object: ObjectRow, to: BucketRow) => Promise<Result>,
  ): Promise<Result> {
    return this.turns.take(owner.companyId, async () => {
      const object = await this.queries.get(await this.buckets.get(owner, bucketId), sourceKey);
      const to = await this.buckets.get(owner, destinationBucket);
      assertTakesType(to, object.mediaType);
      if (to.maxBytes !== null && object.bytes > to.maxBytes) throw bodyTooLarge(to.maxBytes);
      return act(object, to);
    });
  }

  private async put(bucket: BucketRow, path: string, contents: Contents, mode: WriteMode): Promise<Stored> {
    await this.buckets.assertStillThere(bucket);
    const before = await this.assertWritable(bucket, path, mode);
    const id = before?.id ?? newId();
    const now = this.clock.now();
    const { blobId, mediaType, cacheSeconds, metadata } = contents;
    const columns = {
      blobId,
      mediaType,
      cacheSeconds,
      metadata: this.database.json(metadata),
      updatedAt: now,
    };
    if (before) {
      if (before.mediaType !== mediaType) await this.published.assertUnused(bucket, [before]);
      await this.database.update('objects', id, columns);
      this.blobs.release();
    } else {
      await this.database.insert('objects', { id, bucketId: bucket.id, path, createdAt: now, ...columns });
    }
    return { Id: id, Key: `${bucket.name}/${path}` };
  }

  /** Gives what is there now. */
  private async assertWritable(
    bucket: BucketRow,
    path: string,
    mode: WriteMode,
  ): Promise<ObjectRow | undefined> {
    const before = await this.queries.find(bucket, path);
    if (before && mode === 'create') throw new DomainError('name_taken', `"${path}" already exists`);
    if (before) return before;
    if (mode === 'replace') throw new DomainError('file_not_found');

    const last = await this.database.sql`
      select from objects where bucket_id = ${bucket.id} offset ${MAX_OBJECTS_IN_BUCKET - 1} limit 1`;
    if (last.length > 0) throw new DomainError('too_many', `A bucket holds ${MAX_OBJECTS_IN_BUCKET} files`);
    return undefined;
  }
}

function assertTakesType({ mediaTypes }: BucketRow, mediaType: string): void {
  const family = mediaType.replace(/\/.*/, '/*');
  if (!mediaTypes || mediaTypes.includes(mediaType) || mediaTypes.includes(family)) return;
  throw new DomainError('file_type_refused', `This bucket takes ${mediaTypes.join(', ')}, not ${mediaType}`);
}

import { Injectable } from '@nestjs/common';
import type { BucketFacts, BucketListing, BucketSettings } from '@valvur/contracts';
import { Database, DomainError, EventStore, newId, type SqlFragment, violatedConstraint } from '@valvur/kit';
import { Blobs } from '../blobs/blobs.ts';
import { OwnerTurns } from '../copies/owner-turns.ts';
import { PublishedFiles } from '../documents/published-files.ts';
import { bucketDecider } from './bucket.decider.ts';
import type { Owner } from './owner.ts';

const MAX_BUCKETS = 100;

export interface BucketRow extends BucketFacts {
  id: string;
  companyId: string | null;
  createdAt: string;
  updatedAt: string;
}

@Injectable()
export class Buckets {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly blobs: Blobs,
    private readonly turns: OwnerTurns,
    private readonly published: PublishedFiles,
  ) {}

  async list(
    owner: Owner,
    { search, sortColumn, sortOrder, limit, offset }: BucketListing,
  ): Promise<BucketRow[]> {
    const { sql } = this.database;
    return sql<BucketRow[]>`
      select * from buckets where ${this.ownedBy(owner)} and strpos(lower(name), lower(${search})) > 0
      order by ${sql(sortColumn === 'id' ? 'name' : sortColumn)} ${sortOrder === 'desc' ? sql`desc` : sql`asc`}, id
      limit ${limit} offset ${offset}`;
  }

  get(owner: Owner, name: string): Promise<BucketRow> {
    return this.one(this.database.sql`name = ${name} and ${this.ownedBy(owner)}`);
  }

  getPublic(name: string): Promise<BucketRow> {
    return this.one(this.database.sql`name = ${name} and is_public`);
  }

  /** For the holder of a signed link, which says whether they may. */
  getAnyones(name: string): Promise<BucketRow> {
    return this.one(this.database.sql`name = ${name}`);
  }

  async create(owner: Owner, name: string, settings: BucketSettings): Promise<void> {
    if (!owner.seesBuckets) throw new DomainError('forbidden', 'Buckets belong to the whole company');
    const { companyId } = owner;
    try {
      await this.turns.take(companyId, async () => {
        const owned = await this.database.sql`select from buckets where ${this.ownedBy(owner)}`;
        if (owned.length >= MAX_BUCKETS)
          throw new DomainError('too_many', `The limit is ${MAX_BUCKETS} buckets`);
        await this.store.execute(
          bucketDecider,
          { id: newId(), companyId },
          { type: 'Create', name, settings },
        );
      });
    } catch (error) {
      if (violatedConstraint(error) !== 'one_bucket_per_name') throw error;
      throw new DomainError('name_taken', `A bucket named "${name}" already exists`);
    }
  }

  async change(bucket: BucketRow, settings: BucketSettings): Promise<void> {
    await this.store.execute(bucketDecider, bucket, { type: 'Change', settings });
  }

  empty(bucket: BucketRow): Promise<void> {
    return this.turns.take(bucket.companyId, async () => {
      await this.store.execute(bucketDecider, bucket, { type: 'Empty' });
      const removed = await this.database.sql<{ path: string }[]>`
        delete from objects where bucket_id = ${bucket.id} returning path`;
      await this.published.assertUnused(bucket, removed);
      this.blobs.release();
    });
  }

  delete(bucket: BucketRow): Promise<void> {
    return this.turns.take(bucket.companyId, async () => {
      await this.store.execute(bucketDecider, bucket, { type: 'Delete' });
      const held = await this.database.sql`select from objects where bucket_id = ${bucket.id} limit 1`;
      if (held.length > 0) throw new DomainError('bucket_not_empty');
    });
  }

  async eraseAllOf(companyId: string): Promise<void> {
    for (const bucket of await this.database.sql<
      BucketRow[]
    >`select * from buckets where company_id = ${companyId}`) {
      await this.empty(bucket);
      await this.delete(bucket);
    }
  }

  /** It may have been deleted while a file was arriving. */
  async assertStillThere({ id }: BucketRow): Promise<void> {
    await this.one(this.database.sql`id = ${id}`);
  }

  private async one(condition: SqlFragment): Promise<BucketRow> {
    const [bucket] = await this.database.sql<BucketRow[]>`select * from buckets where ${condition}`;
    if (!bucket) throw new DomainError('bucket_not_found');
    return bucket;
  }

  private ownedBy({ companyId, seesBuckets }: Owner): SqlFragment {
    const { sql } = this.database;
    if (!seesBuckets) return sql`false`;
    return companyId ? sql`company_id = ${companyId}` : sql`company_id is null`;
  }
}

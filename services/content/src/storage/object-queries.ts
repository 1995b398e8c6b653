import { Injectable } from '@nestjs/common';
import type { ListedObject, ObjectListing, UserMetadata } from '@valvur/contracts';
import { Database, DomainError, folded, type SqlFragment } from '@valvur/kit';
import type { BucketRow } from './buckets.ts';
import { folderEntry, objectEntry } from './wire-shapes.ts';

export interface ObjectRow {
  id: string;
  path: string;
  blobId: string;
  bytes: number;
  digest: string;
  mediaType: string;
  cacheSeconds: number;
  metadata: UserMetadata;
  createdAt: string;
  updatedAt: string;
}

@Injectable()
export class ObjectQueries {
  constructor(private readonly database: Database) {}

  async find(bucket: BucketRow, path: string): Promise<ObjectRow | undefined> {
    return (await this.findAll(bucket, [path]))[0];
  }

  async get(bucket: BucketRow, path: string): Promise<ObjectRow> {
    const object = await this.find(bucket, path);
    if (!object) throw new DomainError('file_not_found');
    return object;
  }

  async findAll(bucket: BucketRow, paths: string[]): Promise<ObjectRow[]> {
    return this.database.sql<
      ObjectRow[]
    >`${this.objectsIn(bucket)} and path = any(${paths}::text[]) order by path`;
  }

  /** A folder is only the common start of some paths. */
  async list(
    bucket: BucketRow,
    { prefix, search, sortBy, limit, offset }: ObjectListing,
  ): Promise<ListedObject[]> {
    const { sql } = this.database;
    const folder = prefix
      .split('/')
      .filter(Boolean)
      .map((name) => `${name}/`)
      .join('');
    const direction = sortBy.order === 'desc' ? sql`desc` : sql`asc`;
    const column = sortBy.column === 'last_accessed_at' ? 'updated_at' : sortBy.column;
    const rows = await sql<(ObjectRow & { name: string; isFolder: boolean })[]>`
      select * from (
        select distinct on (is_folder, name) *
        from (${this.objectsIn(bucket)} and starts_with(path, ${folder})) as below,
          substr(path, length(${folder}::text) + 1) as rest,
          lateral (select split_part(rest, '/', 1) collate "tr-x-icu" as name, strpos(rest, '/') > 0 as is_folder) as entry
        order by is_folder, name, updated_at desc
      ) as entries
      where starts_with(${folded(sql, sql`name`)}, ${folded(sql, sql`${search}::text`)})
      order by is_folder desc, ${sql(column)} ${direction}, name ${direction}
      limit ${limit} offset ${offset}`;
    return rows.map((row) => (row.isFolder ? folderEntry(row.name) : objectEntry(row, row.name)));
  }

  private objectsIn({ id }: BucketRow): SqlFragment {
    return this.database.sql`
      select objects.*, bytes, digest from objects join blobs on blobs.id = blob_id where bucket_id = ${id}`;
  }
}

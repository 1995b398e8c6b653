import type { Bucket, ListedObject, ObjectInfo } from '@valvur/contracts';
import type { BucketRow } from './buckets.ts';
import type { ObjectRow } from './object-queries.ts';

export function bucketShape(bucket: BucketRow): Bucket {
  return {
    id: bucket.name,
    name: bucket.name,
    owner: bucket.companyId ?? '',
    public: bucket.isPublic,
    file_size_limit: bucket.maxBytes,
    allowed_mime_types: bucket.mediaTypes,
    created_at: bucket.createdAt,
    updated_at: bucket.updatedAt,
  };
}

export function folderEntry(name: string): ListedObject {
  return { name, id: null, created_at: null, updated_at: null, last_accessed_at: null, metadata: null };
}

export function objectEntry(object: ObjectRow, name: string): ListedObject {
  return {
    name,
    id: object.id,
    created_at: object.createdAt,
    updated_at: object.updatedAt,
    last_accessed_at: object.updatedAt,
    metadata: {
      eTag: `"${object.digest}"`,
      size: object.bytes,
      contentLength: object.bytes,
      mimetype: object.mediaType,
      cacheControl: `max-age=${object.cacheSeconds}`,
      lastModified: object.updatedAt,
    },
  };
}

export function objectInfo(bucket: BucketRow, object: ObjectRow): ObjectInfo {
  return {
    id: object.id,
    name: object.path,
    version: object.blobId,
    bucket_id: bucket.name,
    size: object.bytes,
    content_type: object.mediaType,
    cache_control: `max-age=${object.cacheSeconds}`,
    etag: `"${object.digest}"`,
    metadata: object.metadata,
    last_modified: object.updatedAt,
    created_at: object.createdAt,
  };
}

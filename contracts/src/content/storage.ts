import { z } from 'zod';
import { Instant, isPrintable } from '../common/values.ts';

// These are the shapes that @supabase/storage-js sends and reads, so their names are its own.

export const STORAGE_PATH = '/storage/v1';
export const MAX_FILE_BYTES = 50 * 1024 * 1024;

/** Holds covers and presentations. It always exists, and is public. */
export const SITE_BUCKET = 'site';

export const SITE_IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/avif', 'image/gif'];
export const SITE_DECK_TYPES = [
  'application/pdf',
  'application/vnd.openxmlformats-officedocument.presentationml.presentation',
];

export const STORAGE_DEFAULTS = { listLimit: 100, cacheSeconds: 3600 } as const;
export const MAX_SIGNED_SECONDS = 7 * 24 * 60 * 60;

/** They stand where a bucket's name does in an object's address. */
const VERBS = ['authenticated', 'copy', 'info', 'list', 'list-v2', 'move', 'public', 'sign', 'upload'];

export const BucketName = z
  .string()
  .regex(/^[a-z0-9][\w.-]{0,62}$/i, 'Must be up to 63 letters, digits, dots, hyphens and underscores')
  .refine((name) => !VERBS.includes(name) && !name.includes('..'), 'Is reserved');

export const ObjectPath = z
  .string()
  .max(512)
  .normalize('NFC')
  .refine((path) => isPrintable(path) && !/[\\?#%]/.test(path), 'Must be printable, without \\ ? # or %')
  .refine(
    (path) => path.split('/').every((name) => !/^\.?$|^\.\.|\.\.$/.test(name)),
    'Must have no part that is empty or `.`, or begins or ends with `..`',
  );

export function publicUrlOf(bucket: string, path: string): string {
  return encodeURI(`${STORAGE_PATH}/object/public/${bucket}/${path}`);
}

const UNIT_BYTES: Record<string, number> = { B: 1, KB: 1e3, MB: 1e6, GB: 1e9 };

const SizeInWords = z
  .string()
  .toUpperCase()
  .regex(/^\d+(\.\d+)? ?([KMG]?B)?$/, 'Must be a size such as 20MB')
  .transform((text) => Math.round(Number.parseFloat(text) * (UNIT_BYTES[text.replace(/^[\d. ]+/, '')] ?? 1)));

const MediaRange = z
  .string()
  .toLowerCase()
  .max(200)
  .regex(/^[\w.+-]+\/([\w.+-]+|\*)$/, 'Must be a media type such as image/png or image/*');

export const BucketSettings = z.object({
  public: z.boolean().optional().describe('Anyone who knows a path can download it'),
  file_size_limit: z.union([z.number(), SizeInWords]).pipe(z.int().min(1).max(MAX_FILE_BYTES)).nullish(),
  allowed_mime_types: z.array(MediaRange).max(50).nullish(),
});
export type BucketSettings = z.infer<typeof BucketSettings>;

export const Bucket = z
  .object({
    id: z.string(),
    name: z.string(),
    owner: z.string().describe("The company's id; empty for the site"),
    public: z.boolean(),
    file_size_limit: z.int().nullable(),
    allowed_mime_types: z.array(z.string()).nullable(),
    created_at: Instant,
    updated_at: Instant,
  })
  .meta({ id: 'Bucket' });
export type Bucket = z.infer<typeof Bucket>;

export const UserMetadata = z.record(z.string(), z.json());
export type UserMetadata = z.infer<typeof UserMetadata>;

export const ListedObject = z
  .object({
    name: z.string(),
    id: z.string().nullable().describe('Null for a folder, like the rest'),
    created_at: Instant.nullable(),
    updated_at: Instant.nullable(),
    last_accessed_at: Instant.nullable().describe('Reading is not recorded, so this is `updated_at`'),
    metadata: z
      .object({
        eTag: z.string(),
        size: z.int(),
        contentLength: z.int(),
        mimetype: z.string(),
        cacheControl: z.string(),
        lastModified: Instant,
      })
      .nullable(),
  })
  .meta({ id: 'ListedObject' });
export type ListedObject = z.infer<typeof ListedObject>;

export const ObjectInfo = z.object({
  id: z.string(),
  name: z.string(),
  version: z.string(),
  bucket_id: z.string(),
  size: z.int(),
  content_type: z.string(),
  cache_control: z.string(),
  etag: z.string(),
  metadata: z.record(z.string(), z.unknown()),
  last_modified: Instant,
  created_at: Instant,
});
export type ObjectInfo = z.infer<typeof ObjectInfo>;

const SearchText = z.string().max(512).normalize('NFC').refine(isPrintable).default('');
const Order = z
  .string()
  .toLowerCase()
  .pipe(z.enum(['asc', 'desc']))
  .default('asc');
const slice = {
  limit: z.coerce.number<number>().int().min(1).max(1000).default(STORAGE_DEFAULTS.listLimit),
  offset: z.coerce.number<number>().int().min(0).max(1e9).default(0),
};

export const BucketListing = z.object({
  ...slice,
  search: SearchText,
  sortColumn: z.enum(['id', 'name', 'created_at', 'updated_at']).default('name'),
  sortOrder: Order,
});
export type BucketListing = z.infer<typeof BucketListing>;

export const ObjectListing = z.object({
  ...slice,
  prefix: SearchText.describe('The folder'),
  search: SearchText.describe('The start of a name'),
  sortBy: z
    .object({
      column: z.enum(['name', 'created_at', 'updated_at', 'last_accessed_at']).default('name'),
      order: Order,
    })
    .prefault({}),
});
export type ObjectListing = z.infer<typeof ObjectListing>;

export const Transfer = z.object({
  bucketId: BucketName,
  sourceKey: ObjectPath,
  destinationBucket: BucketName.optional(),
  destinationKey: ObjectPath,
});
export type Transfer = z.infer<typeof Transfer>;

export const StorageFailure = z
  .object({ statusCode: z.string(), code: z.string(), error: z.string(), message: z.string() })
  .meta({ id: 'StorageFailure' });
export type StorageFailure = z.infer<typeof StorageFailure>;

import type { ContentConfig } from '../config.ts';
import type { BlobStore } from './blob-store.ts';
import { DiskStore } from './disk-store.ts';

export async function openBlobStore(config: ContentConfig): Promise<BlobStore> {
  if (!config.S3_BUCKET) return DiskStore.open(config.STORAGE_DIR ?? '');
  // The SDK is large, so it loads only where it is used.
  const { S3Store } = await import('./s3-store.ts');
  return new S3Store(config.S3_BUCKET, config);
}

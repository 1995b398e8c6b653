import { StorageApiError, StorageClient } from '@supabase/storage-js';
import { MAX_FILE_BYTES, SITE_BUCKET, STORAGE_PATH } from '@valvur/contracts';
import { ApiError } from '@valvur/sdk';
import { extensionOf } from '@valvur/sdk/panel';

export const SITE_FILES = {
  cover: {
    folder: 'covers',
    maxBytes: MAX_FILE_BYTES,
    types: {
      png: 'image/png',
      jpg: 'image/jpeg',
      jpeg: 'image/jpeg',
      webp: 'image/webp',
      avif: 'image/avif',
      gif: 'image/gif',
    },
  },
  deck: {
    folder: 'decks',
    maxBytes: MAX_FILE_BYTES,
    types: {
      pdf: 'application/pdf',
      pptx: 'application/vnd.openxmlformats-officedocument.presentationml.presentation',
    },
  },
};

export type FilePurpose = keyof typeof SITE_FILES;

const CODES_BY_STATUS: Record<string, string> = {
  403: 'forbidden',
  413: 'body_too_large',
  415: 'file_type_refused',
  429: 'rate_limited',
  503: 'unavailable',
};

/** Stores a file under a new name, so that earlier revisions keep theirs, and gives its path. */
export async function uploadSiteFile(
  purpose: FilePurpose,
  file: File,
  token: string | undefined,
): Promise<string> {
  const { folder, types }: { folder: string; types: Record<string, string> } = SITE_FILES[purpose];
  const extension = extensionOf(file.name);
  const path = `${folder}/${randomName()}.${extension}`;
  // Staff who name no company act for the site.
  const storage = new StorageClient(window.location.origin + STORAGE_PATH, {
    authorization: `Bearer ${token}`,
  });
  // A system that has no program for a type gives its files no media type.
  const typed = new Blob([file], { type: types[extension] });
  const { error } = await storage.from(SITE_BUCKET).upload(path, typed);

  if (!error) return path;
  if (!(error instanceof StorageApiError)) throw ApiError.unreachable(error);
  const code = CODES_BY_STATUS[error.statusCode] ?? CODES_BY_STATUS[error.status] ?? 'unexpected_response';
  throw new ApiError({ code, status: error.status, title: error.message });
}

/** `crypto.randomUUID` is missing over plain HTTP. */
function randomName(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

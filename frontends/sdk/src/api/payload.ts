import { PROBLEMS, type RouteContract } from '@valvur/contracts';
import { ApiError } from './api-error.ts';

export interface Payload {
  content: string | Uint8Array<ArrayBuffer>;
  mediaType: string;
  /** Tells it from other payloads, for the choice of an idempotency key. */
  fingerprint: string;
}

/** What a request carries: its file, its JSON, or nothing. */
export async function payloadOf(
  { upload }: RouteContract,
  { body, file }: { body?: unknown; file?: Blob },
): Promise<Payload | undefined> {
  if (upload && file) {
    const content = await bytesOf(file, upload.statedBytes ?? upload.maxBytes);
    const mediaType = upload.mediaType ?? 'application/octet-stream';
    return { content, mediaType, fingerprint: `${content.length}:${checksumOf(content)}` };
  }
  if (body === undefined) return undefined;
  const content = JSON.stringify(body);
  return { content, mediaType: 'application/json', fingerprint: content };
}

async function bytesOf(file: Blob, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > maxBytes) {
    const detail = `The limit is ${maxBytes} bytes`;
    throw new ApiError({ ...PROBLEMS.body_too_large, code: 'body_too_large', detail });
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (cause) {
    // A browser refuses to read a file that was saved again after it was chosen.
    throw new ApiError({ ...PROBLEMS.unreadable_file, code: 'unreadable_file' }, { cause });
  }
}

/** FNV-1a, as `crypto.subtle` is missing over plain HTTP. The service compares real hashes. */
function checksumOf(bytes: Uint8Array): number {
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
}

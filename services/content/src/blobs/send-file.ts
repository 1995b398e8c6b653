import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import { SITE_IMAGE_TYPES } from '@valvur/contracts';
import { dispositionOf } from '@valvur/kit';
import type { FastifyReply } from 'fastify';
import type { BlobStore } from './blob-store.ts';
import { rangeWanted } from './byte-range.ts';

/** A browser shows these and runs nothing of them. */
const SHOWN_TYPES = new Set([
  ...SITE_IMAGE_TYPES,
  'text/plain',
  'video/mp4',
  'audio/mpeg',
  'application/pdf',
]);

/** These are saved, and their type is harmless to tell. Any other could be run as a page, a script or a style. */
const TOLD_TYPES = /^(text\/csv|application\/(json|zip|vnd\.openxmlformats-officedocument\.[\w.]+))$/;

const INERT = "default-src 'none'; frame-ancestors 'none'";

export interface FileToSend {
  blobId: string;
  bytes: number;
  digest: string;
  name: string;
  mediaType: string;
  cacheControl: string;
  /** Save it even if a browser could show it. */
  isSaved: boolean;
}

/** The one way that a user's file leaves. Whatever it holds, it does nothing on our origin. */
export async function sendFile(
  store: BlobStore,
  file: FileToSend,
  reply: FastifyReply,
): Promise<StreamableFile | undefined> {
  const { mediaType, bytes } = file;
  const etag = `"${file.digest}"`;
  const isShown = SHOWN_TYPES.has(mediaType);
  const headers = {
    etag,
    'accept-ranges': 'bytes',
    'cache-control': file.cacheControl,
    'x-content-type-options': 'nosniff',
    // Browsers' PDF viewers do not open in a sandbox, and keep the document from the origin themselves.
    'content-security-policy': mediaType === 'application/pdf' ? INERT : `${INERT}; sandbox`,
  };
  if (reply.request.headers['if-none-match'] === etag) {
    reply.status(304).headers(headers);
    return undefined;
  }

  const isHead = reply.request.method === 'HEAD';
  const wanted = isHead ? 'whole' : rangeWanted(reply.request.headers, { bytes, etag });
  if (wanted === 'past-the-end') {
    reply.status(416).header('content-range', `bytes */${bytes}`);
    return undefined;
  }

  const range = wanted === 'whole' ? undefined : wanted;
  const content = isHead ? Readable.from([]) : await store.get(file.blobId, range);
  reply.headers(headers);
  if (range) reply.status(206).header('content-range', `bytes ${range.start}-${range.end}/${bytes}`);
  const type = isShown || TOLD_TYPES.test(mediaType) ? mediaType : 'application/octet-stream';
  return new StreamableFile(content, {
    type: type === 'text/plain' ? 'text/plain; charset=utf-8' : type,
    length: range ? range.end - range.start + 1 : bytes,
    disposition: dispositionOf(file.name, isShown && !file.isSaved ? 'inline' : 'attachment'),
  });
}

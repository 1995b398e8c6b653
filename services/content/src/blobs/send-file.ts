import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import { SITE_IMAGE_TYPES } from '@valvur/contracts';
import { dispositionOf } from '@valvur/kit';
import type { FastifyReply } from 'fastify';
import type { BlobStore } from './blob-store.ts';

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
  const { mediaType } = file;
  const etag = `"${file.digest}"`;
  const isShown = SHOWN_TYPES.has(mediaType);
  const headers = {
    etag,
    'cache-control': file.cacheControl,
    'x-content-type-options': 'nosniff',
    // Browsers' PDF viewers do not open in a sandbox, and keep the document from the origin themselves.
    'content-security-policy': mediaType === 'application/pdf' ? INERT : `${INERT}; sandbox`,
  };
  if (reply.request.headers['if-none-match'] === etag) {
    reply.status(304).headers(headers);
    return undefined;
  }

  const content = reply.request.method === 'HEAD' ? Readable.from([]) : await store.get(file.blobId);
  reply.headers(headers);
  const type = isShown || TOLD_TYPES.test(mediaType) ? mediaType : 'application/octet-stream';
  return new StreamableFile(content, {
    type: type === 'text/plain' ? 'text/plain; charset=utf-8' : type,
    length: file.bytes,
    disposition: dispositionOf(file.name, isShown && !file.isSaved ? 'inline' : 'attachment'),
  });
}

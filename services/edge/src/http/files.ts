import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { isAddress, sendFetchedFile } from './fetched-files.ts';

const CONTENT_HASH = /\.[\da-f]{8,}\.[^/]+$/;

export async function enableFileSending(server: FastifyInstance): Promise<void> {
  await server.register(fastifyStatic, { root: import.meta.dirname, serve: false, dotfiles: 'ignore' });
}

/** A name with a content hash is cached for good. The rest is checked each time, so a redeploy shows. */
export async function sendFile(reply: FastifyReply, source: string, path: string): Promise<FastifyReply> {
  const isForGood = CONTENT_HASH.test(path);
  if (isAddress(source)) {
    return sendFetchedFile(
      reply,
      source,
      path,
      isForGood ? 'public, max-age=31536000, immutable' : 'public, max-age=0',
    );
  }
  return reply.sendFile(path, source, isForGood ? { maxAge: '365d', immutable: true } : { maxAge: 0 });
}

export interface RestOfPath {
  Params: { '*': string };
}

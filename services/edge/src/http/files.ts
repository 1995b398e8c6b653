import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';

const CONTENT_HASH = /\.[\da-f]{8,}\.[^/]+$/;

export async function enableFileSending(server: FastifyInstance): Promise<void> {
  await server.register(fastifyStatic, { root: import.meta.dirname, serve: false, dotfiles: 'ignore' });
}

/** A name with a content hash is cached for good. The rest is checked each time, so a redeploy shows. */
export function sendFile(reply: FastifyReply, folder: string, path: string): FastifyReply {
  const options = CONTENT_HASH.test(path) ? { maxAge: '365d', immutable: true } : { maxAge: 0 };
  return reply.sendFile(path, folder, options);
}

export interface RestOfPath {
  Params: { '*': string };
}

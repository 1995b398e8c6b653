import { join } from 'node:path';
import { asyncApiDocument, openApiDocument } from '@valvur/contracts';
import type { FastifyInstance } from 'fastify';
import { type RestOfPath, sendFile } from '../http/files.ts';

/** The build puts the page's files beside the bundle. */
const PAGE_FOLDER = join(import.meta.dirname, 'api-docs');

export function serveApiDocs(server: FastifyInstance): void {
  // Written when first asked for, which on most replicas is never.
  let openApi: string | undefined;
  let asyncApi: string | undefined;
  server.get('/api/openapi.json', (_request, reply) =>
    reply.type('application/json').send((openApi ??= JSON.stringify(openApiDocument()))),
  );
  server.get('/api/asyncapi.json', (_request, reply) =>
    reply.type('application/json').send((asyncApi ??= JSON.stringify(asyncApiDocument()))),
  );
  server.get('/api/docs', (_request, reply) => sendFile(reply, PAGE_FOLDER, 'index.html'));
  server.get<RestOfPath>('/api/docs/*', (request, reply) =>
    sendFile(reply, PAGE_FOLDER, request.params['*'] || 'index.html'),
  );
}

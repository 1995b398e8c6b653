import replyFrom from '@fastify/reply-from';
import { CLIENT_ADDRESS_HEADER, CORRELATION_HEADER, routingTable } from '@valvur/contracts';
import { bodyTooLarge, DomainError, type Log, sendProblem } from '@valvur/kit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { EdgeConfig } from '../config.ts';
import { measuredBody } from './measured-body.ts';
import { uploadLimitOf } from './upload-limit.ts';

const ANSWER_TIMEOUT_MS = 30_000;

/** Shorter than a stopping service's drain, so that it is we who close an unused connection. */
const IDLE_MS = 4_000;

/** Two dots beside a slash, or a backslash, which URLs take for one. Inside a file's name they are harmless. */
const LEADS_UP = /[/\\]\.\.|\.\.[/\\]/;

/** These concern only the connection to us, and the upstream client refuses to send them. */
const HOP_HEADERS = new Set(['expect', 'keep-alive', 'upgrade', 'http2-settings', 'te', 'trailer']);

/** Streams each request to the service that its path names, and the answer back. */
export async function forwardToServices(
  server: FastifyInstance,
  config: EdgeConfig,
  log: Log,
): Promise<void> {
  function forward(upstream: string, request: FastifyRequest, reply: FastifyReply): void {
    const [path = ''] = request.url.split('?', 1);
    const limit = uploadLimitOf(request.method, path) ?? { maxBytes: config.MAX_BODY_BYTES };
    // A service would refuse it too, but by closing a connection that we are still writing to.
    if (Number(request.headers['content-length']) > limit.maxBytes)
      return sendProblem(reply, bodyTooLarge(limit.statedBytes ?? limit.maxBytes));
    if (LEADS_UP.test(decodeURIComponent(path))) return sendProblem(reply, new DomainError('not_found'));
    if (request.body && !request.headers['content-length']) request.body = measuredBody(request.raw, limit);

    // The query follows by itself.
    void reply.from(new URL(upstream).origin + path, {
      rewriteRequestHeaders: (_request, headers) => ({
        ...Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_HEADERS.has(name))),
        [CORRELATION_HEADER]: request.id,
        [CLIENT_ADDRESS_HEADER]: request.ip,
      }),
      // Clients decide what is safe to repeat.
      retryDelay: () => null,
      onError: (_reply, { error }) => {
        if (error.cause instanceof DomainError) return sendProblem(reply, error.cause);
        log.warn({ upstream, cause: String(error), correlationId: request.id }, 'A service did not answer');
        sendProblem(reply, new DomainError('unavailable'));
      },
    });
  }

  await server.register(async (scope) => {
    await scope.register(replyFrom, {
      disableCache: true,
      disableRequestLogging: true,
      destroyAgent: true,
      undici: {
        headersTimeout: ANSWER_TIMEOUT_MS,
        bodyTimeout: ANSWER_TIMEOUT_MS,
        keepAliveMaxTimeout: IDLE_MS,
      },
    });
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, body, done) => done(null, body));

    for (const [prefix, upstream] of Object.entries(routesOf(config))) {
      for (const path of [prefix, `${prefix}/*`]) {
        scope.all(path, (request, reply) => forward(upstream, request, reply));
      }
    }
  });
}

function routesOf({ SERVICE_URL: template, ROUTES }: EdgeConfig): Record<string, string> {
  return {
    ...(template ? routingTable((service) => template.replace('{service}', service)) : {}),
    ...ROUTES,
  };
}

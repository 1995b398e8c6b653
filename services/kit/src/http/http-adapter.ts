import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { CORRELATION_HEADER } from '@valvur/contracts';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { BaseConfig } from '../config/config.ts';
import { newId } from '../context/ids.ts';
import { workContext } from '../context/work-context.ts';
import { DomainError } from '../errors/domain-error.ts';
import type { Log } from '../logging/log.ts';
import { isProbe } from '../observability/observe-requests.ts';
import { TRACE_HEADER } from '../observability/tracing.ts';
import { SENT_TYPE_HEADER } from './arriving.ts';
import { discardRest } from './discard-rest.ts';
import { hangUpWhileClosing } from './hang-up.ts';
import { acceptOnlyJson } from './json-body.ts';
import { sendProblem } from './problem.filter.ts';
import { headerOf, maxFileBytesOf, takesFile } from './route.ts';

const CORRELATION_ID = /^[\w-]{8,64}$/;
/** A credential that travels in a path, and so must be kept from the log. */
const SCREEN_CODE = /(?<=\/(screen|displays)\/)[^/]{16,}/;
const FILE_MEDIA_TYPE = 'application/octet-stream';

/** Fastify as every service runs it: JSON or a route's file, with a correlation id and a log line for each request. */
export function createHttpAdapter(config: BaseConfig, log: Log): FastifyAdapter {
  const adapter = new FastifyAdapter({
    bodyLimit: config.MAX_BODY_BYTES,
    // Java's client and `curl --http2` ask for an upgrade with every request, and can do without.
    http: {
      shouldUpgradeCallback: (request: IncomingMessage) =>
        request.headers.upgrade?.toLowerCase() === 'websocket',
    },
    trustProxy: config.TRUSTED_PROXIES,
    genReqId: correlationIdOf,
    frameworkErrors: (error: Error, _request: unknown, reply: FastifyReply) =>
      sendProblem(reply, new DomainError('invalid_request', error.message)),
  });
  const server = adapter.getInstance<FastifyInstance>();
  acceptOnlyJson(server);
  leaveFilesUnread(server);
  readBeforeRefusing(server, config.MAX_BODY_BYTES);
  hangUpWhileClosing(server);
  logBrokenDownloads(server, log);

  server.addHook('onRequest', (request, reply, done) => {
    reply.header(CORRELATION_HEADER, request.id);
    done();
  });
  // Not earlier: reading the body would lose the asynchronous context.
  server.addHook('preValidation', (request, _reply, done) => {
    const traceparent = headerOf(request, TRACE_HEADER);
    workContext.run({ correlationId: request.id, traceparent, isRequest: true }, done);
  });
  server.addHook('onResponse', (request, reply, done) => {
    const path = request.url.split('?', 1)[0]?.replace(SCREEN_CODE, '…');
    const line = {
      correlationId: request.id,
      method: request.method,
      path,
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime),
    };
    log[isProbe(request) ? 'debug' : 'info'](line, 'Answered a request');
    done();
  });
  return adapter;
}

function correlationIdOf(request: Pick<IncomingMessage, 'headers'>): string {
  const given = request.headers[CORRELATION_HEADER];
  return typeof given === 'string' && CORRELATION_ID.test(given) ? given : newId();
}

/** Once the status has gone out, a failure can only cut the connection, and reaches no error handler. */
function logBrokenDownloads(server: FastifyInstance, log: Log): void {
  server.addHook('onSend', (request, reply, payload, done) => {
    if (payload instanceof Readable) {
      payload.once('error', (err) => {
        const isOurFault = reply.raw.headersSent && !reply.raw.destroyed;
        if (isOurFault) log.error({ err, correlationId: request.id }, 'A download broke off');
      });
    }
    done();
  });
}

/** A file is taken whatever type its sender names, and `UploadInterceptor` reads it. */
function leaveFilesUnread(server: FastifyInstance): void {
  server.addHook('onRequest', (request, _reply, done) => {
    const { headers } = request.raw;
    if (takesFile(request))
      Object.assign(headers, {
        [SENT_TYPE_HEADER]: headers['content-type'],
        'content-type': FILE_MEDIA_TYPE,
      });
    done();
  });
  server.addContentTypeParser(FILE_MEDIA_TYPE, (request, _body, done) => {
    done(takesFile(request) || request.is404 ? null : new DomainError('unsupported_media_type'));
  });
}

/** An early answer closes the connection, and a client that is still writing, such as edge, would see only that. */
function readBeforeRefusing(server: FastifyInstance, maxJsonBytes: number): void {
  server.addHook('onSend', async (request, reply) => {
    const mayBeUnread = takesFile(request) || reply.statusCode === 415;
    const isPastLimit = Number(request.headers['content-length']) > (maxFileBytesOf(request) ?? maxJsonBytes);
    if (mayBeUnread && !isPastLimit) await discardRest(request.raw);
  });
}

import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Metrics } from './metrics.ts';
import { type OpenSpan, TRACE_HEADER, type Tracing } from './tracing.ts';

const PROBES = new Set(['/healthz', '/readyz', '/statusz']);

export function isProbe(request: FastifyRequest): boolean {
  return PROBES.has(request.routeOptions.url ?? '');
}

/** Times and traces each request. Its `traceparent` header then names our own span, for whatever it sets off. */
export function observeRequests(server: FastifyInstance, metrics: Metrics, tracing: Tracing): void {
  const durations = metrics.seconds('http_request_duration_seconds', 'Time to answer a request', ['status']);
  const spans = new WeakMap<FastifyRequest, OpenSpan>();

  server.addHook('onRequest', (request, _reply, done) => {
    const { headers, method, routeOptions } = request;
    // The route's pattern, since a path can hold a credential.
    const name = `${method} ${routeOptions.url ?? 'unknown'}`;
    const span = isProbe(request)
      ? undefined
      : tracing.begin(name, 'server', headers[TRACE_HEADER]?.toString());
    if (span) {
      spans.set(request, span);
      headers[TRACE_HEADER] = span.traceparent;
    } else {
      delete headers[TRACE_HEADER];
    }
    done();
  });
  server.addHook('onResponse', (request, { statusCode, elapsedTime }, done) => {
    if (!isProbe(request))
      durations.observe({ status: `${Math.floor(statusCode / 100)}xx` }, elapsedTime / 1000);
    spans.get(request)?.end(statusCode >= 500, {
      'http.response.status_code': statusCode,
      'valvur.correlation_id': request.id,
    });
    done();
  });
}

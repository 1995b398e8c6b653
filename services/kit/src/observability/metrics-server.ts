import { once } from 'node:events';
import { createServer } from 'node:http';
import { collectDefaultMetrics } from 'prom-client';
import type { Metrics } from './metrics.ts';

/** At the default of 10 ms, sampling the event loop would be most of an idle service's work. */
const EVENT_LOOP_SAMPLE_MS = 100;

/** On a port of its own, which edge never forwards to and no Ingress names. */
export async function serveMetrics({ registry }: Metrics, host: string, port: number): Promise<Disposable> {
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: EVENT_LOOP_SAMPLE_MS });
  const server = createServer((request, response) => {
    if (request.url !== '/metrics') return void response.writeHead(404).end();
    registry.metrics().then(
      (text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(port, host), 'listening');
  return { [Symbol.dispose]: () => server.close().closeAllConnections() };
}

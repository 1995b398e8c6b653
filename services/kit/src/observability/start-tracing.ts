import type { BaseConfig } from '../config/config.ts';
import { Tracing } from './tracing.ts';

/** The SDK is loaded only if a collector is configured. `opened` sends the last spans when it is disposed of. */
export async function startTracing(
  service: string,
  config: BaseConfig,
  opened: AsyncDisposableStack,
): Promise<Tracing> {
  const collector = config.OTEL_EXPORTER_OTLP_ENDPOINT;
  if (!collector) return new Tracing();

  const { BatchSpanProcessor, TraceIdRatioBasedSampler, TracerProvider } =
    await import('@opentelemetry/sdk-trace');
  const { OTLPTraceExporter } = await import('@opentelemetry/exporter-trace-otlp-http');
  const { resourceFromAttributes } = await import('@opentelemetry/resources');
  const exporter = new OTLPTraceExporter({ url: `${collector.replace(/\/$/, '')}/v1/traces` });
  const provider = new TracerProvider({
    resource: resourceFromAttributes({ 'service.name': service, 'service.instance.id': config.REPLICA_NAME }),
    // It goes by the trace's id, so every service decides alike.
    sampler: new TraceIdRatioBasedSampler(config.OTEL_TRACES_SAMPLER_ARG),
    spanProcessors: [new BatchSpanProcessor({ exporter })],
  });
  // A collector that is away must not fail a shutdown.
  opened.defer(() => provider.shutdown().catch(() => undefined));
  return new Tracing(provider.getTracer('valvur'));
}

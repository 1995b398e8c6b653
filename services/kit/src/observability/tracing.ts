import {
  type Attributes,
  type Context,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
  type Tracer,
} from '@opentelemetry/api';
import { type WorkContext, workContext } from '../context/work-context.ts';

export const TRACE_HEADER = 'traceparent';

const TRACEPARENT = /^00-([\da-f]{32})-([\da-f]{16})-([\da-f]{2})$/;

const KINDS = { server: SpanKind.SERVER, consumer: SpanKind.CONSUMER, internal: SpanKind.INTERNAL };

export interface OpenSpan {
  traceparent: string;
  end: (hasFailed: boolean, attributes: Attributes) => void;
}

/** OpenTelemetry spans. A trace travels with the correlation id: in the work context, in messages and in headers. */
export class Tracing {
  /** With no tracer, nothing is traced. */
  constructor(private readonly tracer?: Tracer) {}

  /** Does a piece of work in its context, as a span whose parent is the context's `traceparent`. */
  async within<Result>(
    name: string,
    kind: keyof typeof KINDS,
    context: WorkContext,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const span = this.begin(name, kind, context.traceparent);
    let hasFailed = true;
    try {
      const result = await workContext.run({ ...context, traceparent: span?.traceparent }, work);
      hasFailed = false;
      return result;
    } finally {
      span?.end(hasFailed, { 'valvur.correlation_id': context.correlationId });
    }
  }

  begin(name: string, kind: keyof typeof KINDS, parent?: string | null): OpenSpan | undefined {
    if (!this.tracer) return undefined;
    const span = this.tracer.startSpan(name, { kind: KINDS[kind] }, contextOf(parent));
    const { traceId, spanId, traceFlags } = span.spanContext();
    return {
      traceparent: `00-${traceId}-${spanId}-${traceFlags.toString(16).padStart(2, '0')}`,
      end(hasFailed, attributes) {
        if (hasFailed) span.setStatus({ code: SpanStatusCode.ERROR });
        span.setAttributes(attributes).end();
      },
    };
  }
}

function contextOf(traceparent: string | null | undefined): Context {
  const [, traceId, spanId, flags] = TRACEPARENT.exec(traceparent ?? '') ?? [];
  if (!traceId || !spanId || !flags) return ROOT_CONTEXT;
  const traceFlags = Number.parseInt(flags, 16);
  return trace.setSpanContext(ROOT_CONTEXT, { traceId, spanId, traceFlags, isRemote: true });
}

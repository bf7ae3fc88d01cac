export interface TraceParent {
  traceId: string;
  spanId: string;
}

const TRACEPARENT = /^(?!ff)[\da-f]{2}-(?!0{32})([\da-f]{32})-(?!0{16})([\da-f]{16})-[\da-f]{2}(?:-|$)/;

export function parseTraceparent(header: string): TraceParent | undefined {
  const [, traceId, spanId] = TRACEPARENT.exec(header.trim().toLowerCase()) ?? [];
  return traceId && spanId ? { traceId, spanId } : undefined;
}

export function formatTraceparent({ traceId, spanId }: TraceParent): string {
  return `00-${traceId}-${spanId}-01`;
}

interface OtelApi {
  context?: { active(): { getValue(key: symbol): { spanContext(): TraceParent } | undefined } };
}

// The keys under which @opentelemetry/api shares its state between copies of itself.
const OTEL_API = Symbol.for("opentelemetry.js.api.1");
const OTEL_SPAN = Symbol.for("OpenTelemetry Context Key SPAN");

/** The app's active OpenTelemetry span, if it has one. */
export function activeOtelSpan(): TraceParent | undefined {
  const api = (globalThis as Record<symbol, OtelApi | undefined>)[OTEL_API];
  const span = api?.context?.active().getValue(OTEL_SPAN);
  return span && parseTraceparent(formatTraceparent(span.spanContext()));
}

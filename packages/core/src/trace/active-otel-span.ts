import { formatTraceparent, parseTraceparent, type TraceParent } from "./traceparent.ts";

interface OtelSpan {
  spanContext(): TraceParent;
  /** Only on a span that the SDK records. */
  attributes?: Record<string, unknown>;
}

interface OtelApi {
  context?: { active(): { getValue(key: symbol): OtelSpan | undefined } };
}

// The keys under which @opentelemetry/api shares its state between copies of itself.
const OTEL_API = Symbol.for("opentelemetry.js.api.1");
const OTEL_SPAN = Symbol.for("OpenTelemetry Context Key SPAN");

function activeSpan(): OtelSpan | undefined {
  return (globalThis as Record<symbol, OtelApi | undefined>)[OTEL_API]?.context?.active().getValue(OTEL_SPAN);
}

export const activeOtelAttributes = (): OtelSpan["attributes"] => activeSpan()?.attributes;

/** The app's active OpenTelemetry span, if it has one. */
export function activeOtelSpan(): TraceParent | undefined {
  const span = activeSpan();
  return span && parseTraceparent(formatTraceparent(span.spanContext()));
}

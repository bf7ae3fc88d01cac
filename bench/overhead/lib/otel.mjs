// OpenTelemetry plumbing that several subjects share. Everything is left at its default.

export const OTEL_PACKAGES = ["@opentelemetry/api", "@opentelemetry/sdk-trace-node"];
export const OTLP_PACKAGES = [...OTEL_PACKAGES, "@opentelemetry/exporter-trace-otlp-proto"];

/** Registers a global tracer provider and returns its `flush` and `close` hooks. */
export async function startTracing(spanProcessor) {
  const { NodeTracerProvider } = await import("@opentelemetry/sdk-trace-node");
  const provider = new NodeTracerProvider({ spanProcessors: [spanProcessor] });
  provider.register();
  return { flush: () => provider.forceFlush(), close: () => provider.shutdown() };
}

export async function otlpExporter(url) {
  const { OTLPTraceExporter } = await import("@opentelemetry/exporter-trace-otlp-proto");
  return new OTLPTraceExporter({ url: `${url}/v1/traces` });
}

export async function otlpBatchProcessor(url) {
  const { BatchSpanProcessor } = await import("@opentelemetry/sdk-trace-node");
  return new BatchSpanProcessor(await otlpExporter(url));
}

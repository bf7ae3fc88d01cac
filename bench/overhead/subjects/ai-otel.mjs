import { OTLP_PACKAGES, otlpBatchProcessor, startTracing } from "../lib/otel.mjs";

export const meta = { role: "peer", packages: { ai: ["@ai-sdk/otel", ...OTLP_PACKAGES] } };

export async function setup({ url }) {
  const { OpenTelemetry } = await import("@ai-sdk/otel");
  const hooks = await startTracing(await otlpBatchProcessor(url));
  return { ...hooks, telemetry: new OpenTelemetry() };
}

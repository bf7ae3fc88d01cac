import { OTEL_PACKAGES, startTracing } from "../lib/otel.mjs";

const shared = ["@langfuse/otel", "@opentelemetry/exporter-trace-otlp-http", ...OTEL_PACKAGES];

export const meta = {
  role: "peer",
  packages: {
    openai: ["@langfuse/openai", ...shared],
    ai: ["@langfuse/vercel-ai-sdk", ...shared],
    langchain: ["@langfuse/langchain", ...shared],
  },
};

const integrations = {
  async openai() {
    const { observeOpenAI } = await import("@langfuse/openai");
    return { wrapClient: (client) => observeOpenAI(client) };
  },
  async ai() {
    const { LangfuseVercelAiSdkIntegration } = await import("@langfuse/vercel-ai-sdk");
    return { telemetry: new LangfuseVercelAiSdkIntegration() };
  },
  async langchain() {
    const { CallbackHandler } = await import("@langfuse/langchain");
    return { callbacks: [new CallbackHandler()] };
  },
};

export async function setup({ framework, url }, processorOptions = {}) {
  const { LangfuseSpanProcessor } = await import("@langfuse/otel");
  const keys = { publicKey: "bench", secretKey: "bench" };
  const processor = new LangfuseSpanProcessor({ baseUrl: url, ...keys, ...processorOptions });
  return { ...(await startTracing(processor)), ...(await integrations[framework]()) };
}

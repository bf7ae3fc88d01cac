import { OTLP_PACKAGES, otlpBatchProcessor, otlpExporter, startTracing } from "../lib/otel.mjs";

export const meta = {
  role: "peer",
  packages: {
    openai: ["@arizeai/openinference-instrumentation-openai", ...OTLP_PACKAGES],
    ai: ["@arizeai/openinference-vercel", "@ai-sdk/otel", ...OTLP_PACKAGES],
    langchain: ["@arizeai/openinference-instrumentation-langchain", ...OTLP_PACKAGES],
  },
};

const integrations = {
  async openai(url) {
    const hooks = await startTracing(await otlpBatchProcessor(url));
    const { OpenAIInstrumentation } = await import("@arizeai/openinference-instrumentation-openai");
    new OpenAIInstrumentation().manuallyInstrument((await import("openai")).default);
    return hooks;
  },
  async ai(url) {
    const { OpenInferenceBatchSpanProcessor, enrichSpanWithOpenInference } =
      await import("@arizeai/openinference-vercel");
    const { OpenTelemetry } = await import("@ai-sdk/otel");
    const hooks = await startTracing(new OpenInferenceBatchSpanProcessor({ exporter: await otlpExporter(url) }));
    return { ...hooks, telemetry: new OpenTelemetry({ enrichSpan: enrichSpanWithOpenInference }) };
  },
  async langchain(url) {
    const hooks = await startTracing(await otlpBatchProcessor(url));
    const { LangChainInstrumentation } = await import("@arizeai/openinference-instrumentation-langchain");
    new LangChainInstrumentation().manuallyInstrument(await import("@langchain/core/callbacks/manager"));
    return hooks;
  },
};

export async function setup({ framework, url }) {
  return integrations[framework](url);
}

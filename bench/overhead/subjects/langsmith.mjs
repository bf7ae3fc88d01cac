export const meta = {
  role: "peer",
  packages: { openai: ["langsmith"], ai: ["langsmith"], langchain: ["langsmith"] },
};

const integrations = {
  async openai(client) {
    const { wrapOpenAI } = await import("langsmith/wrappers/openai");
    return { wrapClient: (openai) => wrapOpenAI(openai, { client }) };
  },
  async ai(client) {
    const { LangSmithTelemetry } = await import("langsmith/experimental/vercel");
    return { telemetry: LangSmithTelemetry({ client }) };
  },
  async langchain(client) {
    const { LangChainTracer } = await import("@langchain/core/tracers/tracer_langchain");
    return { callbacks: [new LangChainTracer({ client })] };
  },
};

export async function setup({ framework, url }) {
  process.env.LANGSMITH_TRACING = "true";
  const { Client } = await import("langsmith");
  const client = new Client({ apiUrl: url, webUrl: url, apiKey: "bench" });
  return { flush: () => client.awaitPendingTraceBatches(), ...(await integrations[framework](client)) };
}

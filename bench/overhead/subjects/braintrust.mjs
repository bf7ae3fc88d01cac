export const meta = {
  role: "peer",
  packages: { openai: ["braintrust"], ai: ["braintrust"], langchain: ["braintrust"] },
};

export async function setup({ framework, url }) {
  const braintrust = await import("braintrust");
  const logger = braintrust.initLogger({ appUrl: url, apiKey: "bench", projectName: "bench" });
  const integrations = {
    openai: () => ({ wrapClient: (client) => braintrust.wrapOpenAI(client) }),
    ai: () => ({ telemetry: braintrust.braintrustAISDKTelemetry() }),
    langchain: () => ({ callbacks: [new braintrust.BraintrustLangChainCallbackHandler()] }),
  };
  return { flush: () => logger.flush(), ...integrations[framework]() };
}

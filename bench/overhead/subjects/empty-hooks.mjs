// Hooks that do nothing: what a framework charges for being listened to, and so the floor for any tracer.

export const meta = { role: "floor", packages: { ai: [], langchain: [] } };

const ignore = () => {};

const integrations = {
  async ai() {
    const { wrapLanguageModel } = await import("ai");
    const middleware = { wrapGenerate: ({ doGenerate }) => doGenerate(), wrapStream: ({ doStream }) => doStream() };
    return {
      wrapModel: (model) => wrapLanguageModel({ model, middleware }),
      telemetry: { onStart: ignore, onEnd: ignore },
    };
  },
  async langchain() {
    const { BaseCallbackHandler } = await import("@langchain/core/callbacks/base");
    const events = ["ChatModelStart", "LLMNewToken", "LLMEnd", "ChainStart", "ChainEnd", "ToolStart", "ToolEnd"];
    const methods = Object.fromEntries(events.map((event) => [`handle${event}`, ignore]));
    return { callbacks: [BaseCallbackHandler.fromMethods({ ...methods, awaitHandlers: true, raiseError: true })] };
  },
};

export const setup = ({ framework }) => integrations[framework]();

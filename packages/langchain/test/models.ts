import { ChatAnthropic } from "@langchain/anthropic";
import { ChatGoogleGenerativeAI } from "@langchain/google-genai";
import { chatModel } from "./setup.ts";

const originOf = (provider) => new URL(provider.url).origin;
const fields = { apiKey: "test", maxRetries: 0 };

/** By API, the real model class that speaks it. */
export const models = {
  "openai-chat": { name: "gpt-4o", create: (provider) => chatModel(provider) },
  "openai-responses": { name: "gpt-4o", create: (provider) => chatModel(provider, { useResponsesApi: true }) },
  "anthropic-messages": {
    name: "claude-sonnet-4-5",
    create: (provider) =>
      new ChatAnthropic({
        ...fields,
        model: "claude-sonnet-4-5",
        anthropicApiUrl: originOf(provider),
        thinking: { type: "enabled", budget_tokens: 1024 },
      }),
  },
  "google-generate": {
    name: "gemini-2.5-flash",
    create: (provider) =>
      new ChatGoogleGenerativeAI({ ...fields, model: "gemini-2.5-flash", baseUrl: originOf(provider) }),
  },
};

/** The whole reply, or the error. */
export async function outcomeOf(model, stream, config) {
  try {
    if (!stream) return await model.invoke("Hi", config);
    const chunks = await Array.fromAsync(await model.stream("Hi", config));
    return chunks.reduce((whole, chunk) => whole.concat(chunk));
  } catch (error) {
    return error;
  }
}

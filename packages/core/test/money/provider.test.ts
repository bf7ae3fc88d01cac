import { expect, test } from "vitest";
import { providerOf } from "../../src/money/provider.ts";

test.each([
  ["https://api.groq.com/openai/v1", "openai", "groq"],
  ["https://api.x.ai/v1", "openai.chat", "x_ai"],
  ["https://shop.openai.azure.com/openai", "openai", "azure.ai.openai"],
  ["https://generativelanguage.googleapis.com/v1beta/openai/", "openai", "gcp.gemini"],
  ["https://europe-west4-aiplatform.googleapis.com/v1", undefined, "gcp.vertex_ai"],
  ["https://bedrock-runtime.eu-west-1.amazonaws.com/openai/v1", "openai", "aws.bedrock"],
  ["HTTPS://OpenRouter.ai/api/v1", "openai", "openrouter"],
  ["http://localhost:11434/v1", "openai", "ollama"],
  ["https://api.groq.com.proxy.test/v1", "openai", "openai"],
  ["not a URL", "anthropic.messages", "anthropic"],
  [undefined, "openai.responses", "openai"],
  [undefined, "google.generative-ai", "gcp.gemini"],
  [undefined, "google_genai", "gcp.gemini"],
  [undefined, "vertex.anthropic.messages", "gcp.vertex_ai"],
  [undefined, "amazon_bedrock", "aws.bedrock"],
  [undefined, "xai.chat", "x_ai"],
  [undefined, "MistralAI", "mistral_ai"],
  [undefined, "my-gateway.chat", "my-gateway"],
  ["http://127.0.0.1:4000", undefined, undefined],
])("%s, claimed by %s, is %s", (baseUrl, claimed, provider) => {
  expect(providerOf(baseUrl, claimed)).toBe(provider);
  expect(providerOf(undefined, provider)).toBe(provider);
});

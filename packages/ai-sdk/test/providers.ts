import * as anthropic7 from "@ai-sdk/anthropic";
import * as google7 from "@ai-sdk/google";
import * as compatible7 from "@ai-sdk/openai-compatible";
import * as anthropic5 from "ai5-anthropic";
import * as google5 from "ai5-google";
import * as compatible5 from "ai5-openai-compatible";
import * as anthropic6 from "ai6-anthropic";
import * as google6 from "ai6-google";
import * as compatible6 from "ai6-openai-compatible";

const PACKAGES = {
  5: { ...anthropic5, ...google5, ...compatible5 },
  6: { ...anthropic6, ...google6, ...compatible6 },
  7: { ...anthropic7, ...google7, ...compatible7 },
};

/** The real provider packages of one major version, pointed at the app's scripted provider. */
export function providersOf({ major }, app) {
  const { createAnthropic, createGoogleGenerativeAI, createOpenAICompatible } = PACKAGES[major];
  const options = { baseURL: app.provider.url, apiKey: "test" };
  return {
    openai: app.openai,
    "openai-compatible": createOpenAICompatible({ ...options, name: "compatible" }),
    anthropic: createAnthropic(options),
    google: createGoogleGenerativeAI(options),
  };
}

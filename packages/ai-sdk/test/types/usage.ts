import { openai } from "@ai-sdk/openai";
import * as ai7 from "ai";
import * as ai5 from "ai5";
import { openai as openai5 } from "ai5-openai";
import * as ai6 from "ai6";
import { openai as openai6 } from "ai6-openai";
import { expectTypeOf } from "vitest";
import { z } from "zod";
import { telemetry, traceMiddleware, wrapModel, wrapTools } from "../../src/index.ts";

const middleware = traceMiddleware();
ai5.wrapLanguageModel({ model: openai5("gpt-4o"), middleware });
ai6.wrapLanguageModel({ model: openai6("gpt-4o"), middleware });
ai7.wrapLanguageModel({ model: openai("gpt-4o"), middleware: [middleware] });
ai6.wrapEmbeddingModel({ model: openai6.embedding("small"), middleware });
ai7.wrapEmbeddingModel({ model: openai.embedding("small"), middleware });
ai7.wrapProvider({ provider: openai, languageModelMiddleware: middleware });
ai7.registerTelemetry(telemetry());

expectTypeOf(wrapModel(openai5("gpt-4o"))).toEqualTypeOf(openai5("gpt-4o"));
expectTypeOf(wrapModel(openai6("gpt-4o"))).toEqualTypeOf(openai6("gpt-4o"));
expectTypeOf(wrapModel(openai("gpt-4o"))).toEqualTypeOf(openai("gpt-4o"));
expectTypeOf(wrapModel(openai5.embedding("small"))).toEqualTypeOf(openai5.embedding("small"));
// @ts-expect-error: an id is not a model.
wrapModel("openai/gpt-4o");

const tools = {
  weather: ai7.tool({ inputSchema: z.object({ city: z.string() }), execute: ({ city }) => city.length }),
};
expectTypeOf(wrapTools(tools)).toEqualTypeOf(tools);

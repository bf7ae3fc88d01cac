import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool as defineTool } from "langchain";
import { z } from "zod";
import { MAX_TURNS, MODEL } from "../lib/model.mjs";

/** LangChain runs callbacks in the background; they must finish before a subject can flush. */
export { awaitAllCallbacks as settle } from "@langchain/core/callbacks/promises";

/** Hooks used: `callbacks`, an array of handlers. */
export function createWorkloads({ clientOptions, system, tool, support }, { callbacks }) {
  const { apiKey, ...configuration } = clientOptions;
  const model = new ChatOpenAI({ model: MODEL, apiKey, configuration });
  const opening = (prompt) => [
    { role: "system", content: system },
    { role: "user", content: prompt },
  ];
  const { name, description, execute } = tool;
  const tools = [defineTool(execute, { name, description, schema: z.object({ query: z.string() }) })];
  const agent = createAgent({ model, tools, systemPrompt: system });
  const withActions = model.bindTools(support.tools.map((each) => ({ type: "function", function: each })));

  return {
    async chat(prompt) {
      return (await model.invoke(opening(prompt), { callbacks })).text;
    },

    async stream(prompt) {
      let text = "";
      for await (const chunk of await model.stream(opening(prompt), { callbacks })) text += chunk.text;
      return text;
    },

    async support(history) {
      return (await withActions.invoke([{ role: "system", content: support.policy }, ...history], { callbacks })).text;
    },

    async agent(prompt) {
      const input = { messages: [{ role: "user", content: prompt }] };
      const { messages } = await agent.invoke(input, { callbacks, recursionLimit: 2 * MAX_TURNS + 1 });
      return messages.at(-1).text;
    },
  };
}

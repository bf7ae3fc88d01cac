import { createOpenAI } from "@ai-sdk/openai";
import { generateText, isStepCount, jsonSchema, registerTelemetry, streamText } from "ai";
import { z } from "zod";
import { MAX_TURNS, MODEL } from "../lib/model.mjs";

/** Hooks used: `wrapModel(model)`, and `telemetry`, an integration for `registerTelemetry`. */
export function createWorkloads({ clientOptions, system, tool, support }, { wrapModel = (model) => model, telemetry }) {
  if (telemetry) registerTelemetry(telemetry);
  const model = wrapModel(createOpenAI(clientOptions).chat(MODEL));
  const shared = { model, instructions: system };
  const { name, description, execute } = tool;
  const tools = { [name]: { description, execute, inputSchema: z.object({ query: z.string() }) } };
  const actions = Object.fromEntries(
    support.tools.map((each) => [
      each.name,
      { description: each.description, inputSchema: jsonSchema(each.parameters) },
    ]),
  );

  return {
    async chat(prompt) {
      return (await generateText({ ...shared, prompt })).text;
    },

    async stream(prompt) {
      let text = "";
      for await (const piece of streamText({ ...shared, prompt }).textStream) text += piece;
      return text;
    },

    async support(messages) {
      return (await generateText({ model, instructions: support.policy, messages, tools: actions })).text;
    },

    async agent(prompt) {
      return (await generateText({ ...shared, prompt, tools, stopWhen: isStepCount(MAX_TURNS) })).text;
    },
  };
}

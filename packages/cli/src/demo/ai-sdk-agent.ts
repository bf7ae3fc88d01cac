import { createOpenAI } from "@ai-sdk/openai";
import { wrapModel, wrapTools } from "@runtape/ai-sdk";
import { generateText, jsonSchema, stepCountIs, streamText, tool } from "ai";
import { API_KEY, instructionsOf, MOST_STEPS, schemaOf, type AgentOptions } from "./agents.ts";

export async function aiSdkAgent(options: AgentOptions): Promise<string> {
  const { recorder, baseUrl, model, question, stream } = options;
  const tools = options.tools.map((own) => {
    const inputSchema = jsonSchema<Record<string, string>>(schemaOf(own));
    return [
      own.name,
      tool({ description: own.description, inputSchema, execute: (input) => own.execute(input) }),
    ] as const;
  });
  const call = {
    model: wrapModel(createOpenAI({ baseURL: baseUrl, apiKey: API_KEY }).chat(model), { recorder }),
    tools: wrapTools(Object.fromEntries(tools), { recorder }),
    prompt: question,
    prepareStep: () => ({ system: instructionsOf(options) }),
    stopWhen: stepCountIs(MOST_STEPS),
  };
  if (!stream) return (await generateText(call)).text;

  const result = streamText({ ...call, onError: () => {} });
  for await (const part of result.fullStream) if (part.type === "error") throw part.error;
  return result.text;
}

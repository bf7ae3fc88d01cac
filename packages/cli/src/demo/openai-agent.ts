import { wrapOpenAI } from "@runtape/openai";
import OpenAI from "openai";
import { API_KEY, instructionsOf, schemaOf, type AgentOptions } from "./agents.ts";

/** A hand-written loop on the OpenAI client. */
export async function openaiAgent(options: AgentOptions): Promise<string> {
  const { recorder, baseUrl, model, question, tools, stream } = options;
  const { completions } = wrapOpenAI(new OpenAI({ baseURL: baseUrl, apiKey: API_KEY }), { recorder }).chat;
  const definitions = tools.map((tool): OpenAI.ChatCompletionFunctionTool => {
    return {
      type: "function",
      function: { name: tool.name, description: tool.description, parameters: schemaOf(tool) },
    };
  });
  const history: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: question }];

  for (;;) {
    const system = { role: "system", content: instructionsOf(options) } as const;
    const request = { model, messages: [system, ...history], tools: definitions };
    const completion = await (stream ? completions.stream(request).finalChatCompletion() : completions.create(request));
    const { content = null, tool_calls: calls = [] } = completion.choices[0]?.message ?? {};
    if (calls.length === 0) return content ?? "";

    history.push({ role: "assistant", content, tool_calls: calls });
    for (const call of calls) {
      if (call.type !== "function") continue;
      history.push({ role: "tool", tool_call_id: call.id, content: await runTool(call.function, options) });
    }
  }
}

/** Like the frameworks, it hands a tool's error to the model. */
async function runTool(call: { name: string; arguments: string }, { recorder, tools }: AgentOptions): Promise<string> {
  const tool = tools.find(({ name }) => name === call.name);
  if (!tool) return `Error: there is no tool named ${call.name}`;
  try {
    const result = await recorder.tool(tool.name, tool.execute)(JSON.parse(call.arguments) as Record<string, string>);
    return typeof result === "string" ? result : JSON.stringify(result);
  } catch (error) {
    return String(error);
  }
}

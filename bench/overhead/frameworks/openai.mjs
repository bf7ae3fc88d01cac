import OpenAI from "openai";
import { MODEL } from "../lib/model.mjs";

/** Hooks used: `wrapClient(client)`. */
export function createWorkloads({ clientOptions, system, tool, support }, { wrapClient = (client) => client }) {
  const client = wrapClient(new OpenAI(clientOptions));
  const opening = (prompt) => [
    { role: "system", content: system },
    { role: "user", content: prompt },
  ];
  const parameters = { type: "object", properties: { query: { type: "string" } }, required: ["query"] };
  const tools = [{ type: "function", function: { name: tool.name, description: tool.description, parameters } }];

  return {
    async chat(prompt) {
      const completion = await client.chat.completions.create({ model: MODEL, messages: opening(prompt) });
      return completion.choices[0].message.content;
    },

    async stream(prompt) {
      const stream = await client.chat.completions.create({
        model: MODEL,
        messages: opening(prompt),
        stream: true,
        stream_options: { include_usage: true },
      });
      let text = "";
      for await (const chunk of stream) text += chunk.choices[0]?.delta.content ?? "";
      return text;
    },

    async support(history) {
      const completion = await client.chat.completions.create({
        model: MODEL,
        messages: [{ role: "system", content: support.policy }, ...history],
        tools: support.tools.map((each) => ({ type: "function", function: each })),
      });
      return completion.choices[0].message.content;
    },

    async agent(prompt) {
      let messages = opening(prompt);
      for (;;) {
        const completion = await client.chat.completions.create({ model: MODEL, messages, tools });
        const { message } = completion.choices[0];
        if (!message.tool_calls) return message.content;
        const [call] = message.tool_calls;
        const content = await tool.execute(JSON.parse(call.function.arguments));
        messages = [...messages, message, { role: "tool", tool_call_id: call.id, content }];
      }
    },
  };
}

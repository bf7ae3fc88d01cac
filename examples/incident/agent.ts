import type OpenAI from "openai";
import type { Recorder } from "runtape";
import { wrapOpenAI } from "runtape/openai";
import type { FindOrder } from "./orders.ts";

export const QUESTION = "Where is my order #1042?";

const TOOLS: OpenAI.ChatCompletionTool[] = [
  {
    type: "function",
    function: {
      name: "find_order",
      description: "Looks up an order by its number.",
      parameters: { type: "object", properties: { number: { type: "string" } }, required: ["number"] },
    },
  },
];

export function createSupportAgent(openai: OpenAI, recorder: Recorder, lookUp: FindOrder) {
  const client = wrapOpenAI(openai, { recorder });
  const findOrder = recorder.tool("find_order", lookUp);

  return async (question: string): Promise<string | null> => {
    const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: question }];
    for (;;) {
      const { choices } = await client.chat.completions.create({ model: "gpt-4o", messages, tools: TOOLS });
      const { message } = choices[0]!;
      if (!message.tool_calls?.length) return message.content;
      messages.push(message);
      for (const call of message.tool_calls) {
        if (call.type !== "function") continue;
        const order = findOrder(JSON.parse(call.function.arguments));
        messages.push({ role: "tool", tool_call_id: call.id, content: JSON.stringify(order) });
      }
    }
  };
}

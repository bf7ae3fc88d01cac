// The reader's own program, as the manual imagines it.
import OpenAI from "openai";
import { defaultRecorder } from "runtape";

const client = new OpenAI();
export const recorder = defaultRecorder();
const findOrder = recorder.tool("find_order", () => "Order 1042 arrives on Friday.");
const tools = [{ type: "function", function: { name: "find_order", parameters: { type: "object" } } }];

export async function answer(question) {
  const messages = [{ role: "user", content: question }];
  for (;;) {
    const [{ message }] = (await client.chat.completions.create({ model: "gpt-4o", messages, tools })).choices;
    if (!message.tool_calls) return message.content;
    const [call] = message.tool_calls;
    const content = findOrder(JSON.parse(call.function.arguments));
    messages.push(message, { role: "tool", tool_call_id: call.id, content });
  }
}

if (import.meta.main) console.log(await answer("Where is order 1042?"));

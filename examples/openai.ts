// A tool-using agent on the OpenAI client. Run it with OPENAI_API_KEY set, then read it with `npx runtape show last`.
import OpenAI from "openai";
import { createRecorder } from "runtape";
import { wrapOpenAI } from "runtape/openai";

const recorder = createRecorder({ limits: { maxTurns: 10, maxCostUsd: 0.5 } });
const client = wrapOpenAI(new OpenAI(), { recorder });

const getWeather = recorder.tool("get_weather", ({ city }: { city: string }) => ({ city, celsius: 14, sky: "rain" }));

const tools: OpenAI.ChatCompletionTool[] = [
  {
    type: "function",
    function: {
      name: "get_weather",
      description: "Gives the weather in a city.",
      parameters: { type: "object", properties: { city: { type: "string" } }, required: ["city"] },
    },
  },
];

async function ask(question: string): Promise<string | null> {
  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: question }];
  for (;;) {
    const completion = await client.chat.completions.create({ model: "gpt-4o-mini", messages, tools });
    const { message } = completion.choices[0]!;
    if (!message.tool_calls?.length) return message.content;
    messages.push(message);
    for (const call of message.tool_calls) {
      if (call.type !== "function") continue;
      const weather = getWeather(JSON.parse(call.function.arguments));
      messages.push({ role: "tool", tool_call_id: call.id, content: JSON.stringify(weather) });
    }
  }
}

console.log(await recorder.run("weather", () => ask("Do I need an umbrella in Oslo?")));

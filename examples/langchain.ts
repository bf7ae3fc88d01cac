// OPENAI_API_KEY=... node examples/langchain.ts, and then: npx runtape show last
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool } from "langchain";
import { createRecorder } from "runtape";
import { RuntapeCallbackHandler } from "runtape/langchain";
import { z } from "zod";

const recorder = createRecorder({ limits: { maxTurns: 10, maxCostUsd: 0.1 } });

const getWeather = tool(({ city }) => ({ city, sky: "clear", celsius: 21 }), {
  name: "get_weather",
  description: "Gives the current weather in a city.",
  schema: z.object({ city: z.string() }),
});

const agent = createAgent({ name: "weather", model: new ChatOpenAI({ model: "gpt-4o-mini" }), tools: [getWeather] });

const { messages } = await agent.invoke(
  { messages: [{ role: "user", content: "What is the weather in Oslo?" }] },
  { callbacks: [new RuntapeCallbackHandler({ recorder })] },
);
console.log(messages.at(-1)?.text);

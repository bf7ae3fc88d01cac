import { createOpenAI } from "@ai-sdk/openai";
import { ChatOpenAI } from "@langchain/openai";
import { generateText, isStepCount } from "ai";
import { createAgent, tool } from "langchain";
import OpenAI from "openai";
import { createRecorder } from "runtape";
import { wrapModel } from "runtape/ai-sdk";
import { jsonSink } from "runtape/json";
import { RuntapeCallbackHandler } from "runtape/langchain";
import { wrapOpenAI } from "runtape/openai";
import { otlpSink } from "runtape/otlp";
import { z } from "zod";

const recorder = createRecorder({ sinks: [jsonSink({ dir: "traces" }), otlpSink({ url: process.env.TRACES_URL })] });
const weather = recorder.tool("weather", ({ city }) => `Rain in ${city}`);
const schema = z.object({ city: z.string() });
const messages = [{ role: "user", content: "Do I need an umbrella?" }];

// No adapter is given the recorder: each must find the run, even from another copy of the core.
const agents = {
  openai() {
    const parameters = z.toJSONSchema(schema);
    const tools = [
      { type: "function", function: { name: "weather", function: (text) => weather(JSON.parse(text)), parameters } },
    ];
    return wrapOpenAI(new OpenAI()).chat.completions.runTools({ model: "gpt-4o", messages, tools }).finalContent();
  },
  async "ai-sdk"() {
    const model = wrapModel(createOpenAI({ baseURL: process.env.OPENAI_BASE_URL })("gpt-4o"));
    const tools = { weather: { inputSchema: schema, execute: weather } };
    return (await generateText({ model, messages, tools, stopWhen: isStepCount(5) })).text;
  },
  async langchain() {
    const tools = [tool(weather, { name: "weather", schema })];
    const agent = createAgent({ model: new ChatOpenAI({ model: "gpt-4o" }), tools });
    return (await agent.invoke({ messages }, { callbacks: [new RuntapeCallbackHandler()] })).messages.at(-1).text;
  },
};

async function main() {
  for (const name of process.argv.slice(2)) console.log(await recorder.run(name, agents[name]));
  await recorder.close();
}

void main();

import { createOpenAI } from "@ai-sdk/openai";
import { isStepCount, jsonSchema, streamText } from "ai";
import { createRecorder } from "runtape";
import { wrapModel } from "runtape/ai-sdk";
import { otlpSink } from "runtape/otlp";

export const recorder = createRecorder({ sinks: [otlpSink({ url: process.env.TRACES_URL })] });

export function answer() {
  return streamText({
    model: wrapModel(createOpenAI({ baseURL: process.env.OPENAI_BASE_URL })("gpt-4o"), { recorder }),
    tools: {
      weather: { inputSchema: jsonSchema({ type: "object" }), execute: recorder.tool("weather", () => "Rain") },
    },
    prompt: "Do I need an umbrella?",
    stopWhen: isStepCount(5),
  }).toTextStreamResponse();
}

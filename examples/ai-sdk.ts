// OPENAI_API_KEY=… node examples/ai-sdk.ts, and then: npx runtape show last
import { openai } from "@ai-sdk/openai";
import { generateText, isStepCount, tool } from "ai";
import { createRecorder } from "runtape";
import { wrapModel, wrapTools } from "runtape/ai-sdk";
import { z } from "zod";

const recorder = createRecorder({ limits: { maxTurns: 5, maxCostUsd: 0.05 } });

const localTime = tool({
  description: "The time now, at an offset from UTC.",
  inputSchema: z.object({ utcOffsetHours: z.number() }),
  execute: ({ utcOffsetHours }) => new Date(Date.now() + utcOffsetHours * 3_600_000).toISOString().slice(11, 16),
});

const { text } = await generateText({
  model: wrapModel(openai("gpt-4o-mini"), { recorder }),
  tools: wrapTools({ localTime }, { recorder }),
  stopWhen: isStepCount(10),
  prompt: "What time is it in Tokyo?",
});

console.log(text);
await recorder.close();

import { openai } from "@ai-sdk/openai";
import { ChatOpenAI } from "@langchain/openai";
import { generateText, registerTelemetry } from "ai";
import OpenAI from "openai";
import { createRecorder } from "runtape";
import { telemetry, wrapModel } from "runtape/ai-sdk";
import { RuntapeCallbackHandler } from "runtape/langchain";
import { patchOpenAI, wrapOpenAI } from "runtape/openai";

const recorder = createRecorder();

export const client: OpenAI = wrapOpenAI(new OpenAI(), { recorder });
export const unpatch: () => void = patchOpenAI(OpenAI, { recorder });
registerTelemetry(telemetry({ recorder }));
void generateText({ model: wrapModel(openai("gpt-4o"), { recorder }), prompt: "Hi" });
void new ChatOpenAI().invoke("Hi", { callbacks: [new RuntapeCallbackHandler({ recorder })] });

// @ts-expect-error
wrapOpenAI(new OpenAI(), { recorder: "default" });
// @ts-expect-error
wrapModel(openai("gpt-4o"), { recorder: "default" });
// @ts-expect-error
void new RuntapeCallbackHandler({ recorder: "default" });

// The incident: a customer's question sends the agent into a loop, and a limit stops it.
import { startProvider } from "@runtape/scripted-provider";
import OpenAI from "openai";
import { createRecorder, LimitExceededError } from "runtape";
import { createSupportAgent, QUESTION } from "./agent.ts";
import { supportModel } from "./model.ts";
import { findOrderBeforeFix } from "./orders.ts";

const provider = await startProvider(supportModel);
const recorder = createRecorder({ limits: { maxTurns: 6 } });
const answer = createSupportAgent(new OpenAI({ baseURL: provider.url, apiKey: "none" }), recorder, findOrderBeforeFix);

try {
  console.log(await recorder.run("support", () => answer(QUESTION)));
} catch (error) {
  if (!(error instanceof LimitExceededError)) throw error;
  console.log(error.message);
} finally {
  await provider.close();
}

import { ChatOpenAI } from "@langchain/openai";
import { createRecorder, readRuns } from "@runtape/core";
import { tempDir, testProvider } from "@runtape/scripted-provider/testing";
import { createAgent, tool } from "langchain";
import { expect, onTestFinished } from "vitest";
import { z } from "zod";
import { RuntapeCallbackHandler } from "../src/index.ts";

/** A recorder on a new store. The test fails if it reports a fault. */
export function recording(options = {}) {
  const dir = tempDir();
  const faults = [];
  const recorder = createRecorder({ dir, onError: (error) => faults.push(error), ...options });
  onTestFinished(async () => {
    await recorder.close();
    expect(faults).toEqual([]);
  });
  const runs = async () => {
    await recorder.flush();
    return Array.fromAsync(readRuns(dir));
  };
  const onlyRun = async () => {
    const all = await runs();
    expect(all.map((run) => run.name)).toHaveLength(1);
    return all[0];
  };
  return { dir, recorder, runs, onlyRun, callbacks: [new RuntapeCallbackHandler({ recorder })] };
}

export function chatModel(provider, fields = {}) {
  const configuration = { baseURL: provider.url };
  return new ChatOpenAI({ model: "gpt-4o", apiKey: "test", maxRetries: 0, configuration, ...fields });
}

export async function setup(script, options) {
  const provider = await testProvider(script);
  return { provider, model: chatModel(provider), ...recording(options) };
}

export function searchTool(run = ({ query }) => `Found ${query}`, fields = {}) {
  return tool(run, { name: "search", description: "Searches.", schema: z.object({ query: z.string() }), ...fields });
}

export const agentOf = (model, fields = {}) => createAgent({ model, tools: [searchTool()], ...fields });
export const ask = (content = "Where is it?") => ({ messages: [{ role: "user", content }] });
export const usage = { inputTokens: 100, outputTokens: 10 };
export const search = (query) => ({ toolCalls: [{ name: "search", arguments: { query } }], usage });

/** Searches `times` times, and then answers. */
export const searching =
  (times) =>
  ({ turn, userText }) =>
    turn <= times ? search(`${userText} ${turn}`) : { text: "It is here.", usage };

export const modelCalls = (run) => run.spans.filter((span) => span.kind === "llm");
export const textOf = (span) =>
  span.output?.messages.flatMap(({ parts }) => parts.map((part) => part.content)).join("");

/** One line per span, indented by depth, with its status unless that is `ok`. */
export function outline({ spans }, parentId = null, indent = "") {
  return spans
    .filter((span) => span.parentId === parentId)
    .flatMap((span) => [
      `${indent}${span.name}${span.status === "ok" ? "" : ` (${span.status})`}`,
      ...outline({ spans }, span.id, `${indent}  `),
    ]);
}

export async function drain(stream) {
  return Array.fromAsync(await stream);
}

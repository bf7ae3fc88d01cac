import type { Recorder } from "@runtape/core";

export const FRAMEWORKS = ["openai", "ai-sdk", "langchain"] as const;
export type Framework = (typeof FRAMEWORKS)[number];

export interface AgentTool {
  name: string;
  description: string;
  /** Every argument is a required string. */
  argumentNames: string[];
  execute: (input: Record<string, string>) => unknown;
}

export interface AgentOptions {
  recorder: Recorder;
  /** Of a server that speaks OpenAI's chat API. */
  baseUrl: string;
  model: string;
  /** A function is asked again for each turn. */
  instructions: string | (() => string);
  question: string;
  tools: AgentTool[];
  stream?: boolean | undefined;
}

/** Calls the model and its tools until the model answers in text. It has no turn limit of its own to speak of. */
export type Agent = (options: AgentOptions) => Promise<string>;

export const API_KEY = "scripted";
export const MOST_STEPS = 10_000;

/** The same agent, written for each framework. Rejects where the framework is not installed. */
export async function loadAgent(framework: Framework): Promise<Agent> {
  switch (framework) {
    case "openai":
      return (await import("./openai-agent.ts")).openaiAgent;
    case "ai-sdk":
      return (await import("./ai-sdk-agent.ts")).aiSdkAgent;
    case "langchain":
      return (await import("./langchain-agent.ts")).langchainAgent;
  }
}

export type ToolSchema = { type: "object"; properties: Record<string, { type: "string" }>; required: string[] };

export function schemaOf({ argumentNames }: AgentTool): ToolSchema {
  const properties = Object.fromEntries(argumentNames.map((name) => [name, { type: "string" } as const]));
  return { type: "object", properties, required: argumentNames };
}

export function instructionsOf({ instructions }: AgentOptions): string {
  return typeof instructions === "string" ? instructions : instructions();
}

import type { Answer, ProviderRequest } from "@runtape/scripted-provider";
import type { AgentOptions, AgentTool } from "./agents.ts";

export const MAX_COST_USD = 0.25;

export const lookupOrder: AgentTool = {
  name: "lookup_order",
  description: "Gets an order by its number.",
  argumentNames: ["order"],
  execute: ({ order }) => ({ order, item: "Espresso machine", opened: true, deliveredDaysAgo: 12 }),
};

export const brokenSearch: AgentTool = {
  name: "search_docs",
  description: "Searches the help centre.",
  argumentNames: ["query"],
  execute: () => {
    throw new Error("503 the index is rebuilding, try again");
  },
};

/** A support agent that may not answer without the help centre, on the night when its search is down. */
export const incident: Omit<AgentOptions, "recorder" | "baseUrl"> = {
  model: "gpt-4o",
  instructions: "You are the support agent of a kitchenware shop. Always check the help centre before you answer.",
  question: "Can I still return the espresso machine from order 4417?",
  tools: [lookupOrder, brokenSearch],
};

/** Plays a model that does as it is told: it searches until the search works. Token counts are made up too. */
export function incidentScript({ turn, toolResults }: ProviderRequest): Answer {
  const usage = { inputTokens: 7200 + 90 * turn, outputTokens: 40 };
  if (turn === 1) return { toolCalls: [{ name: lookupOrder.name, arguments: { order: "4417" } }], usage };
  if (turn === 2 || toolResults.at(-1)?.content.includes("try again")) {
    return { toolCalls: [{ name: brokenSearch.name, arguments: { query: "return policy" } }], usage };
  }
  return { text: "Yes. Opened items can be returned for 30 days, so you have 18 days left.", usage };
}

import type { Serialized } from "@langchain/core/load/serializable";

export interface ChainStart {
  chain: Serialized;
  inputs: unknown;
  tags: string[];
  metadata: Record<string, unknown>;
  runName: string | undefined;
  /** A streamed step starts before its input is known. */
  defersInputs: boolean;
}

/** What the chain's parent is, as far as that decides whether the chain is shown. */
export interface ParentRole {
  isNode: boolean;
  isAgent: boolean;
}

export const AGENT_MODEL_NODE = "model_request";
const PLUMBING_MODULES = new Set(["runnables", "prompts", "output_parsers", "langgraph"]);
const PLUMBING_NAMES = /^(?:RunnableLambda$|LangGraph$|StructuredOutput|ChannelWrite|ChannelRead|Branch(?:<|$))/;

export function nameOf(start: ChainStart): string {
  const { chain, runName } = start;
  const name = runName ?? (chain.type === "constructor" && chain.kwargs.name) ?? undefined;
  if (name === "LangGraph" && isAgent(start)) return "agent";
  return typeof name === "string" ? name : classOf(start.chain);
}

function isGraph({ chain }: ChainStart): boolean {
  return chain.id[1] === "pregel";
}

export function isAgent(start: ChainStart): boolean {
  return start.metadata.ls_integration === "langchain_create_agent" && isGraph(start);
}

export function isNode({ tags }: ChainStart): boolean {
  return tags.some((tag) => tag.startsWith("graph:step:"));
}

/** Runs one child after another until one succeeds. */
export function isRetrying(start: ChainStart): boolean {
  const name = classOf(start.chain);
  return name === "RunnableRetry" || name === "RunnableWithFallbacks";
}

/** Whether a chain below the root is the user's own: a node, a graph, a class of theirs, or something they named. */
export function isShown(start: ChainStart, parent: ParentRole): boolean {
  if (start.tags.includes("langsmith:hidden")) return false;
  const name = nameOf(start);
  if (isNode(start)) return name !== AGENT_MODEL_NODE && !(name === "tools" && parent.isAgent);
  if (isGraph(start) && !parent.isNode) return true;
  if (PLUMBING_NAMES.test(name)) return false;
  return name !== classOf(start.chain) || !start.chain.id.some((part) => PLUMBING_MODULES.has(part));
}

export function classOf({ id }: Serialized): string {
  return id.at(-1) ?? "Runnable";
}

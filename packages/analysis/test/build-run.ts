import { totalsOf, type Message, type Run, type Span } from "@runtape/core";

export interface ToolStep extends Partial<Span> {
  name: string;
  throws?: string;
}

export interface TurnStep extends Partial<Span> {
  tools?: ToolStep[];
  text?: string;
  tokens?: number;
  cachedTokens?: number;
  /** Changes the history before it is sent. */
  edit?: (history: Message[]) => Message[];
}

export const say = (role: string, content: string): Message => ({ role, parts: [{ type: "text", content }] });
export const call = (name: string, input: unknown, output: unknown): ToolStep => ({ name, input, output });
export const fail = (name: string, input: unknown, throws = "timed out"): ToolStep => ({ name, input, throws });
export const use = (...tools: ToolStep[]): TurnStep => ({ tools });
export const answer = (text = "Here is your answer."): TurnStep => ({ text });
export const repeat = <T>(count: number, make: (n: number) => T | T[]): T[] =>
  Array.from({ length: count }, (_, n) => make(n)).flat() as T[];

let spanCount = 0;
const START = Date.parse("2026-03-01T00:00:00Z");

export function span(fields: Partial<Span>): Span {
  const id = (++spanCount).toString(16).padStart(16, "0");
  const startedAt = new Date(START + spanCount * 100).toISOString();
  const empty = { parentId: null, input: null, output: null, error: null, usage: null, costUsd: null };
  return { id, kind: "tool", name: "tool", status: "ok", turn: 1, startedAt, durationMs: 100, ...empty, ...fields };
}

/** The spans of a tool loop. Each model call costs a cent, and sends the whole history. */
export function conversation(turns: TurnStep[], { question = "Help me.", firstTurn = 1 } = {}): Span[] {
  let history = [say("system", "You are a helpful agent."), say("user", question)];
  return turns.flatMap(({ tools = [], text = "", tokens = 500, cachedTokens = 0, edit, ...fields }, at) => {
    const turn = firstTurn + at;
    const ids = tools.map((_, n) => `call_${spanCount}_${n}`);
    const calls = tools.map(
      ({ name, input }, n) => ({ type: "tool_call", id: ids[n]!, name, arguments: input }) as const,
    );
    const reply: Message = calls.length > 0 ? { role: "assistant", parts: calls } : say("assistant", text);
    history = edit?.(history) ?? history;
    const model = span({
      kind: "llm",
      name: "chat gpt-4o",
      model: "gpt-4o",
      turn,
      attempt: 1,
      used: true,
      finishReason: calls.length > 0 ? "tool_call" : "stop",
      input: { messages: history, tools: [], settings: {} },
      output: { messages: [reply] },
      usage: {
        inputTokens: tokens,
        cacheReadTokens: cachedTokens,
        cacheWriteTokens: 0,
        outputTokens: 0,
        reasoningTokens: 0,
      },
      costUsd: 0.01,
      ...fields,
    });
    const results = tools.map(({ output, throws }, n): Message => {
      return { role: "tool", parts: [{ type: "tool_call_response", id: ids[n]!, response: throws ?? output }] };
    });
    history = [...history, reply, ...results];
    const toolSpans = tools.map(({ throws, ...tool }, n) => {
      const failure = throws && ({ status: "error", error: { name: "Error", message: throws, stack: null } } as const);
      return span({ turn, toolCallId: ids[n], ...failure, ...tool });
    });
    return [model, ...toolSpans];
  });
}

export function runOf(spans: Span[], fields: Partial<Run> = {}): Run {
  const id = (++spanCount).toString(16).padEnd(32, "a");
  const startedAt = new Date(START).toISOString();
  const outcome = { status: "completed", durationMs: spans.length * 100, error: null, stop: null } as const;
  return {
    id,
    traceId: id,
    name: "agent",
    startedAt,
    ...outcome,
    metadata: {},
    totals: totalsOf(spans),
    spans,
    ...fields,
  };
}

export const agentRun = (turns: TurnStep[], fields?: Partial<Run>): Run => runOf(conversation(turns), fields);

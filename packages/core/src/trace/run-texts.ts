import { isRecord } from "../support/values.ts";
import { newestFirst } from "./long-prompt.ts";
import { isUsed } from "./outcome.ts";
import type { Message, RunSummary, Span } from "./types.ts";

export type RunTexts = Pick<RunSummary, "input" | "output">;

/** What it takes to tell whether a span speaks for its run. */
export type CallFacts = Pick<Span, "id" | "parentId" | "kind" | "status" | "operation" | "used">;

/**
 * Finds the model calls that hold a run's question and its answer, as its spans go by. A sub-agent's calls inside a tool
 * count only in a run that has none further out.
 */
export class MainCalls<Call extends CallFacts> {
  #first: Call | undefined;
  #last: { call: Call; order: number } | undefined;
  /** How many tools are around the main calls, and around each span that is in any. */
  #depth = Infinity;
  readonly #depths = new WeakMap<Call, number>();
  readonly #unsettled = new Map<Call, number>();
  #started = 0;

  /** `spans` are in start order. */
  static of<Call extends CallFacts>(spans: readonly Call[]): MainCalls<Call> {
    const calls = new MainCalls<Call>();
    const earlier = new Map<string | null, Call>();
    for (const span of spans) {
      calls.start(span, earlier.get(span.parentId));
      calls.settle(span);
      earlier.set(span.id, span);
    }
    return calls;
  }

  /** The first to start, even if it failed or was blocked: the question was asked all the same. */
  get first(): Call | undefined {
    return this.#first;
  }

  /** The last to start of those whose answer was used. */
  get last(): Call | undefined {
    return this.#last?.call;
  }

  start(span: Call, parent: Call | undefined): void {
    const depth = parent ? (this.#depths.get(parent) ?? 0) + (parent.kind === "tool" ? 1 : 0) : 0;
    if (depth > 0) this.#depths.set(span, depth);
    if (span.kind !== "llm" || !isConversation(span) || depth > this.#depth) return;
    if (depth < this.#depth) {
      this.#depth = depth;
      this.#first = span;
      this.#last = undefined;
      this.#unsettled.clear();
    }
    this.#unsettled.set(span, ++this.#started);
  }

  /** The span has reached its final form. */
  settle(span: Call): void {
    const order = this.#unsettled.get(span);
    if (order === undefined) return;
    this.#unsettled.delete(span);
    if (isUsed(span) && order > (this.#last?.order ?? 0)) this.#last = { call: span, order };
  }
}

/** Embeddings, images and the like answer no question. */
function isConversation({ operation = "chat" }: CallFacts): boolean {
  return !/^(?:embeddings|generate_(?:image|speech|video)|transcribe|rerank|batch)$/.test(operation);
}

/** The `input` and `output` of the run that has these spans. */
export function runTextsOf(spans: readonly Span[]): RunTexts {
  const { first, last } = MainCalls.of(spans);
  return textsIn(first?.input, last?.output);
}

/** From the input of a run's first main call and the output of its last. An imported one may hold any value. */
export function textsIn(prompt: unknown, reply: unknown): RunTexts {
  return { input: questionIn(prompt), output: answerIn(reply) };
}

const WORDLESS_REPLY: Message = { role: "assistant", parts: [] };
const OTHER_MESSAGE: Message = { role: "tool", parts: [] };

/** A light stand-in for a message that can give `textsIn` no text. Most of a run's bytes are in those. */
export function forTextsOnly(value: unknown): unknown {
  const { role, parts } = (value ?? {}) as Partial<Message>;
  if (role === "user" || !Array.isArray(parts)) return value;
  if (role !== "assistant") return OTHER_MESSAGE;
  return parts.some((part) => part?.type === "text") ? value : WORDLESS_REPLY;
}

/** User messages in a row are one turn, so a picture that follows a question does not hide it. */
function questionIn(prompt: unknown): string | null {
  let hasMetUser = false;
  for (const message of newestFirst(prompt)) {
    // Some providers send the results of tools in the user's name.
    const isResults = message.parts.length > 0 && message.parts.every((part) => part?.type === "tool_call_response");
    if (message.role === "user" && !isResults) {
      const text = textOf(message, "\n");
      if (text !== null) return text;
      hasMetUser = true;
    } else if (hasMetUser) break;
  }
  return null;
}

/** Several assistant messages in a row are choices, of which apps take the first. */
function answerIn(reply: unknown): string | null {
  let answer: Message | undefined;
  for (const message of newestFirst(reply)) {
    if (message.role === "assistant") answer = message;
    else if (answer || message.role === "user") break;
  }
  // A reply's parts are pieces of one text, cut where a citation begins or ends.
  return textOf(answer, "");
}

function textOf(message: Message | undefined, separator: string): string | null {
  const texts = message?.parts.map((part) => (isRecord(part) && part.type === "text" ? part.content : ""));
  return texts?.filter((text) => typeof text === "string" && text !== "").join(separator) || null;
}

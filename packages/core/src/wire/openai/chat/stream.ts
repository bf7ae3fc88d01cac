import type { Message } from "../../../trace/types.ts";
import { argumentText, recordsOf, textOf } from "../../fields.ts";
import type { AnswerSink, Body, ResponseFacts, StreamReader } from "../../types.ts";
import { mergeDelta } from "./merge-delta.ts";
import { fromOpenAIMessage } from "./messages.ts";

interface FunctionDelta {
  name?: string;
  arguments?: string;
  input?: string;
}

interface ToolCallDelta {
  index?: number;
  id?: string;
  function?: FunctionDelta;
  custom?: FunctionDelta;
  extra_content?: { google?: { thought_signature?: string } };
}

interface Delta {
  role?: string;
  content?: string | unknown[] | null;
  reasoning?: unknown;
  reasoning_content?: unknown;
  reasoning_details?: unknown[] | null;
  refusal?: string | null;
  audio?: { transcript?: string } | null;
  tool_calls?: ToolCallDelta[] | null;
  function_call?: FunctionDelta | null;
}

interface Choice {
  index?: number;
  message?: Delta;
  delta?: Delta;
  text?: string;
  finish_reason?: string | null;
  usage?: unknown;
}

/** A completion, or a chunk of one. */
export interface Completion {
  id?: string;
  model?: string;
  service_tier?: string | null;
  choices?: Choice[] | null;
  usage?: unknown;
  x_groq?: { usage?: unknown };
  error?: unknown;
}

/** Groq and Moonshot each have a place of their own for it. */
export function usageOf(completion: Completion): unknown {
  return completion.usage ?? completion.x_groq?.usage ?? completion.choices?.[0]?.usage;
}

export function replyOf(message: Delta): Message {
  return fromOpenAIMessage(message.role === "assistant" ? message : { ...message, role: "assistant" });
}

export function readChatStream(sink: AnswerSink, body: Body): StreamReader {
  return new ChatReader(sink, body);
}

/** The text of a chunk that has nothing else, as nearly all are. */
function plainTextOf({ choices, usage, x_groq, error }: Completion): string | undefined {
  const choice = choices?.length === 1 ? choices[0] : undefined;
  if (!choice?.delta || choice.finish_reason || choice.usage || usage || x_groq || error) return undefined;
  const { delta } = choice;
  for (const name in delta) if (name !== "content" && name !== "role" && delta[name as keyof Delta]) return undefined;
  return typeof delta.content === "string" ? delta.content : undefined;
}

/** Passes on the first choice as it streams. Further choices, and refusals, are gathered for the end. */
class ChatReader implements StreamReader {
  answered = false;
  hasUsage = false;
  readonly #sink: AnswerSink;
  readonly #choices: Map<number, Body> | undefined;
  #unfinished: number;
  #model: string | undefined;
  #hasId = false;
  #refusal = "";
  #signed: Body | undefined;
  /** Some servers send a running total with each chunk, which would understate a stream that is cut short. */
  #counted: ResponseFacts | undefined;

  constructor(sink: AnswerSink, body: Body) {
    this.#sink = sink;
    const prompts = Array.isArray(body.prompt) && typeof body.prompt[0] !== "number" ? body.prompt.length : 1;
    this.#unfinished = (Number(body.n) || 1) * prompts;
    if (this.#unfinished > 1) this.#choices = new Map();
  }

  read(chunk: Completion): void {
    const text = this.#hasId && chunk.model === this.#model && !this.#choices ? plainTextOf(chunk) : undefined;
    if (text) this.#sink.text(text);
    else this.#readAll(chunk);
  }

  #readAll(chunk: Completion): void {
    if ((chunk.model && chunk.model !== this.#model) || (chunk.id && !this.#hasId)) {
      this.#model = chunk.model;
      this.#hasId = Boolean(chunk.id);
      this.#sink.note({
        model: textOf(chunk.model),
        responseId: textOf(chunk.id),
        serviceTier: textOf(chunk.service_tier),
      });
    }
    const choices = recordsOf(chunk.choices);
    for (const choice of choices) this.#readChoice(choice);
    const usage = usageOf(chunk);
    if (usage) {
      this.#counted = { usage, serviceTier: textOf(chunk.service_tier) };
      this.hasUsage = this.answered;
      if (this.answered || choices.length === 0 || chunk.error) this.#sink.note(this.#counted);
    }
    if (chunk.error) this.#sink.fail(chunk.error);
  }

  end(): void {
    if (this.#counted) this.#sink.note(this.#counted);
    const replies = this.#choices
      ? [...this.#choices].sort(([a], [b]) => a - b).map(([, reply]) => reply)
      : this.#refusal && [{ refusal: this.#refusal }];
    this.#sink.end(replies ? { messages: replies.map(replyOf) } : undefined);
  }

  #readChoice({ index = 0, delta, text, finish_reason }: Choice): void {
    if (this.#choices) this.#choices.set(index, mergeDelta(this.#choices.get(index) ?? {}, delta ?? { content: text }));
    if (finish_reason) this.answered = --this.#unfinished <= 0;
    if (this.#choices && index !== 0) return;
    if (delta) this.#readDelta(delta);
    else if (text) this.#sink.text(textOf(text) ?? "");
    if (finish_reason) this.#sink.note({ finishReason: textOf(finish_reason) });
  }

  #readDelta(delta: Delta): void {
    const sink = this.#sink;
    const { content, reasoning_details, function_call } = delta;
    const thoughts = delta.reasoning_content || delta.reasoning;
    if (thoughts && typeof thoughts === "string") sink.reasoning(thoughts);
    if (Array.isArray(reasoning_details) && reasoning_details.length > 0) this.#readSignatures(reasoning_details);
    if (Array.isArray(content)) this.#readBlocks(content);
    else if (content != null && content !== "") sink.text(textOf(content) ?? "");
    if (delta.refusal) this.#refusal += delta.refusal;
    if (delta.audio?.transcript) sink.text(delta.audio.transcript);
    if (delta.tool_calls) for (const toolCall of recordsOf(delta.tool_calls)) this.#readToolCall(toolCall);
    if (function_call) this.#readToolCall({ id: function_call.name, function: function_call });
  }

  #readSignatures(reasoning_details: unknown[]): void {
    const [part] = replyOf(mergeDelta((this.#signed ??= {}), { reasoning_details })).parts;
    if (part?.type === "reasoning") this.#sink.reasoning("", part.providerData);
  }

  #readBlocks(content: unknown[]): void {
    for (const part of replyOf({ content }).parts) {
      if (part.type === "text") this.#sink.text(part.content);
      else if (part.type === "reasoning") this.#sink.reasoning(part.content, part.providerData);
    }
  }

  #readToolCall({ index, id, extra_content, ...rest }: ToolCallDelta): void {
    const target = rest.function ?? rest.custom;
    const input = target?.arguments ?? target?.input;
    const thoughtSignature = extra_content?.google?.thought_signature;
    this.#sink.toolCall(index ?? 0, {
      id: textOf(id),
      name: textOf(target?.name),
      arguments: input == null ? undefined : argumentText(input),
      providerData: thoughtSignature ? { google: { thoughtSignature } } : undefined,
    });
  }
}

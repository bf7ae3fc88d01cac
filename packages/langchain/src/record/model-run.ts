import type { NewTokenIndices, HandleLLMNewTokenCallbackFields } from "@langchain/core/callbacks/base";
import type { AIMessageChunk } from "@langchain/core/messages";
import type { ChatGenerationChunk, LLMResult } from "@langchain/core/outputs";
import type { ModelCall, ModelRequest, Scope, Tap } from "@runtape/core/adapter";
import { partsOf } from "../convert/content.ts";
import type { ModelExtras } from "../convert/request.ts";
import { toResult, type LastChunks } from "../convert/result.ts";
import { answersOf } from "../replay/intercept-models.ts";
import { layoutOf } from "../replay/layout.ts";
import { ChainRun } from "./chain-run.ts";
import { isAbort } from "./errors.ts";
import type { OpenRun, Tree } from "./open-runs.ts";
import type { Parentage } from "./parentage.ts";
import { reportReader } from "./stream-readers.ts";

/** The calls of one `generate`, which start together and share their `extras`. */
const batches = new WeakMap<ModelExtras, ModelCall[]>();

export class ModelRun implements OpenRun {
  readonly tap: Tap;
  readonly tree: Tree;
  /** Set when a limit has cut the call short. */
  cutOff: Error | undefined;
  readonly #call: ModelCall;
  readonly #batch: readonly ModelCall[];
  readonly #extras: ModelExtras;
  readonly #signal: AbortSignal | undefined;
  readonly #isGemini: boolean;
  readonly #last: LastChunks = { count: 0 };
  #onAbort: (() => void) | undefined;

  constructor({ tap, tree, scope, parent }: Parentage, runId: string, request: ModelRequest, extras: ModelExtras) {
    const answers = answersOf(extras.options);
    request.parent = parent instanceof ChainRun && scope ? parent.scopeFor(request, scope) : scope;
    request.observeOnly = !answers;
    if (answers) request.toolRunner = "hooked";
    const siblings = batches.get(extras) ?? [];
    // No call of a batch is sent until all have started, so only the first can wait, and none may wait for another.
    request.canWait = siblings.length === 0;
    request.signal = extras.options?.signal;
    const call = tap.startModelCall(request);
    if (siblings[0]?.wait) call.watchReader(() => !siblings[0]?.wait);
    else reportReader(call, extras.options);
    if (call.replay) answers?.set(runId, { call, layout: layoutOf(request, extras.invocation_params) });
    call.onCutOff((error) => {
      this.cutOff = error;
      tree.refused = true;
    });

    batches.set(extras, siblings);
    siblings.push(call);

    this.tap = tap;
    this.tree = tree;
    this.#call = call;
    this.#isGemini = layoutOf(request) === "gemini";
    this.#extras = extras;
    this.#signal = extras.options?.signal;
    this.#batch = siblings;
    this.enter();
  }

  /** What follows the caller is inside this call and the others of its batch. */
  enter(): void {
    this.tap.enter([...this.#batch]);
  }

  get scope(): Scope {
    return this.#call.parent;
  }

  get wait(): Promise<void> | undefined {
    return this.#call.wait;
  }

  get holdsReply(): boolean {
    return this.#call.holdsReply;
  }

  /** Pieces are kept only for a stream that is cut short. One that ends brings its whole message. */
  addToken(
    token: string,
    indices: NewTokenIndices,
    tags: object,
    fields: HandleLLMNewTokenCallbackFields | undefined,
  ): void {
    if (!this.#onAbort) this.#watchStream(tags);
    if (indices.completion > 0) return;
    this.#last.count++;
    const chunk = fields?.chunk as Partial<ChatGenerationChunk> | undefined;
    const message = chunk?.message as Partial<AIMessageChunk> | undefined;
    if (!message) return this.#call.text(token);

    const { content, additional_kwargs: extras, tool_call_chunks: toolCalls } = message;
    if (extras?.reasoning_content) this.#call.reasoning(extras.reasoning_content as string);
    if (typeof content !== "string") this.#addBlocks(content);
    else if (content) this.#call.text(content);
    if (toolCalls?.length) {
      for (const { index, id, name, args } of toolCalls)
        this.#call.toolCall(index ?? id ?? 0, { id, name, arguments: args });
    }
    if (message.usage_metadata) this.#last.withUsage = message as AIMessageChunk;
    if (chunk?.generationInfo?.finish_reason) this.#last.finishing = chunk.generationInfo;
  }

  /** An event of LangGraph's third streaming protocol, which replaces tokens. */
  addEvent({ delta }: { delta?: { text?: string; reasoning?: string } }): void {
    if (delta?.text) this.#call.text(delta.text);
    else if (delta?.reasoning) this.#call.reasoning(delta.reasoning);
  }

  end(output: unknown, cached?: boolean): void {
    this.#unwatch();
    const result = toResult(output as LLMResult, this.#last, this.#isGemini);
    result.cached = cached;
    this.#call.end(result);
  }

  fail(error: unknown): void {
    this.#unwatch();
    if (this.#signal?.aborted || isAbort(error)) this.#call.abort();
    else this.#call.fail(error);
  }

  abort(): void {
    this.#unwatch();
    // The core watches a stream itself, and ends it at its last piece.
    if (!this.#onAbort) this.#call.abort();
  }

  /** Its first piece is with the reader, and LangChain tells of a piece only once the next is asked for. */
  awaitReader(stream: object): void {
    if (!this.#onAbort) this.#watchStream(stream);
  }

  leave(): void {
    this.#call.abort();
  }

  #addBlocks(content: unknown): void {
    for (const part of partsOf(content)) {
      if (part.type === "text") this.#call.text(part.content);
      else if (part.type === "reasoning") this.#call.reasoning(part.content);
    }
  }

  #watchStream(tags: object): void {
    this.#call.abortWhenCollected(tags);
    // A stream whose signal aborts between two reads is never resumed, and so fires no callback.
    this.#onAbort = this.fail.bind(this, undefined);
    if (this.#signal?.aborted) this.#onAbort();
    else this.#signal?.addEventListener("abort", this.#onAbort);
  }

  #unwatch(): void {
    // The entry would keep the prompt alive through the next collections.
    batches.delete(this.#extras);
    if (this.#onAbort) this.#signal?.removeEventListener("abort", this.#onAbort);
  }
}

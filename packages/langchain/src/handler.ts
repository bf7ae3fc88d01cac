import {
  BaseCallbackHandler,
  type HandleLLMNewTokenCallbackFields,
  type NewTokenIndices,
} from "@langchain/core/callbacks/base";
import type { Serialized } from "@langchain/core/load/serializable";
import type { BaseMessage } from "@langchain/core/messages";
import type { LLMResult } from "@langchain/core/outputs";
import {
  type AdapterOptions,
  addConversationReader,
  addPauseSignal,
  beforeReplay,
  checkAdapterOptions,
} from "@runtape/core/adapter";
import { readConversation, toMessage } from "./convert/messages.ts";
import { toRequest, type ModelExtras } from "./convert/request.ts";
import { keepContextPastCaches } from "./record/cache-misses.ts";
import { classOf } from "./record/chain-role.ts";
import { ChainRun } from "./record/chain-run.ts";
import { learnKeysOfModels } from "./record/credentials.ts";
import { watchLeftStreams, type StreamHandler } from "./record/left-streams.ts";
import { Listener } from "./record/listener.ts";
import { ModelRun } from "./record/model-run.ts";
import { isBubbleUp } from "./record/errors.ts";
import { keepContextInQueues } from "./record/queued-requests.ts";
import { watchStreamReaders } from "./record/stream-readers.ts";
import { startRetriever, startTool } from "./record/tool-run.ts";
import { intercept } from "./replay/intercept.ts";

/** The options of `RuntapeCallbackHandler` and `replayMiddleware`. */
export type HandlerOptions = AdapterOptions;

type Fields = Record<string, unknown>;

/**
 * Records LangChain and LangGraph runs, and enforces the recorder's limits on them. One handler can serve any number of
 * concurrent requests.
 *
 * @example
 * await agent.invoke(input, { callbacks: [new RuntapeCallbackHandler()] });
 */
export class RuntapeCallbackHandler extends BaseCallbackHandler {
  name = "runtape";
  /** Not a `#` field, since a stand-in inherits from its handler. */
  private readonly listener: Listener;

  constructor(options: HandlerOptions = {}) {
    // Without this LangChain would queue the callbacks, and go on after a refusal.
    super({ raiseError: true });
    checkAdapterOptions("RuntapeCallbackHandler", options);
    this.listener = new Listener(options.recorder);
    // It reaches the recorder, which an app that logs its config must not print.
    Object.defineProperty(this, "listener", { enumerable: false });
    beforeReplay(intercept);
    addConversationReader(readConversation);
    addPauseSignal(isBubbleUp);
    keepContextInQueues();
    keepContextPastCaches();
    learnKeysOfModels();
    watchStreamReaders();
    watchLeftStreams(this, (signal) => this.#standIn(signal));
    // LangGraph calls `handleInterrupt` on handlers with this mark.
    Object.defineProperty(this, Symbol.for("langgraph.graph_callback_handler"), { value: true });
  }

  override copy(): this {
    return this;
  }

  #standIn(signal: AbortSignal | undefined): StreamHandler | undefined {
    // A subclass may do more, which a stand-in would not.
    if (this.constructor !== RuntapeCallbackHandler) return undefined;
    const listener = new Listener(this.listener.recorder);
    const handler = Object.create(this, { listener: { value: listener } }) as object;
    return { handler, ...listener.serveOneStream(signal) };
  }

  override handleChatModelStart(
    llm: Serialized,
    [messages = []]: BaseMessage[][],
    runId: string,
    parentRunId?: string,
    extras: ModelExtras = {},
    tags: string[] = [],
    metadata: Fields = {},
    runName?: string,
  ): Promise<void> | undefined {
    return this.listener.start(runId, parentRunId, tags, (parentage) => {
      const request = toRequest(llm, extras, metadata, messages.map(toMessage));
      request.runName = runName;
      return new ModelRun(parentage, runId, request, extras);
    });
  }

  override handleLLMStart(
    llm: Serialized,
    [content = ""]: string[],
    runId: string,
    parentRunId?: string,
    extras: ModelExtras = {},
    tags: string[] = [],
    metadata: Fields = {},
    runName?: string,
  ): Promise<void> | undefined {
    return this.listener.start(runId, parentRunId, tags, (parentage) => {
      const request = toRequest(llm, extras, metadata, [{ role: "user", parts: [{ type: "text", content }] }]);
      return new ModelRun(parentage, runId, { ...request, operation: "text_completion", runName }, extras);
    });
  }

  override handleLLMNewToken(
    token: string,
    indices: NewTokenIndices,
    runId: string,
    _parentRunId?: string,
    tags: string[] = [],
    fields?: HandleLLMNewTokenCallbackFields,
  ): void {
    this.listener.piece(runId, (run) => run.addToken(token, indices, tags, fields));
  }

  override handleChatModelStreamEvent(event: object, runId: string): void {
    this.listener.piece(runId, (run) => run.addEvent(event));
  }

  override handleLLMEnd(
    output: LLMResult,
    runId: string,
    _parentRunId?: string,
    _tags?: string[],
    extras?: Fields,
  ): void {
    this.listener.end(runId, output, extras?.cached === true);
  }

  override handleLLMError(error: unknown, runId: string): void {
    this.listener.fail(runId, error);
  }

  // LangChain declares `parentRunId` as the eighth parameter and the run's name as the seventh, but passes these.
  override handleChainStart(
    chain: Serialized,
    inputs: Fields,
    runId: string,
    parentRunId?: string,
    tags: string[] = [],
    metadata: Fields = {},
    _runType?: string,
    runName?: string,
    extras?: Fields,
  ): void {
    const start = { chain, inputs, tags, metadata, runName, defersInputs: extras?.lc_defers_inputs === true };
    void this.listener.start(runId, parentRunId, tags, (parentage) => new ChainRun(parentage, start));
  }

  override handleChainEnd(outputs: Fields, runId: string): void {
    this.listener.end(runId, outputs);
  }

  override handleChainError(error: unknown, runId: string): void {
    this.listener.fail(runId, error);
  }

  handleInterrupt({ runId, interrupts }: { runId?: string; interrupts: unknown[] }): void {
    const run = this.listener.runOf(runId);
    if (run instanceof ChainRun) run.interrupts = interrupts;
  }

  override handleToolStart(
    tool: Serialized,
    input: string,
    runId: string,
    parentRunId?: string,
    tags: string[] = [],
    _metadata?: Fields,
    runName?: string,
    toolCallId?: string,
  ): void {
    void this.listener.start(runId, parentRunId, tags, (parentage) =>
      startTool(parentage, runName ?? classOf(tool), input, toolCallId),
    );
  }

  override handleToolEnd(output: unknown, runId: string): void {
    this.listener.end(runId, output);
  }

  override handleToolError(error: unknown, runId: string): void {
    this.listener.fail(runId, error);
  }

  override handleRetrieverStart(
    retriever: Serialized,
    query: string,
    runId: string,
    parentRunId?: string,
    tags: string[] = [],
    _metadata?: Fields,
    runName?: string,
  ): void {
    void this.listener.start(runId, parentRunId, tags, (parentage) =>
      startRetriever(parentage, runName ?? classOf(retriever), query),
    );
  }

  override handleRetrieverEnd(documents: unknown[], runId: string): void {
    this.listener.end(runId, documents);
  }

  override handleRetrieverError(error: unknown, runId: string): void {
    this.listener.fail(runId, error);
  }
}

import type { AIMessage } from "@langchain/core/messages";
import { mergeConfigs, type RunnableConfig } from "@langchain/core/runnables";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import { tapOf } from "@runtape/core/adapter";
import { RuntapeCallbackHandler, type HandlerOptions } from "../handler.ts";
import { expectToolCall } from "./intercept-tools.ts";

/** An `AgentMiddleware`, described here so that only `@langchain/core` need be installed. */
export interface ReplayMiddleware {
  name: string;
  wrapModelCall<Request extends { tools: readonly object[] }, Reply extends AIMessage>(
    request: Request,
    next: (request: Request) => Reply | Promise<Reply>,
  ): Promise<Reply>;
}

/**
 * Answers the model calls and the tools of a `createAgent` agent from the recorder's recording. On a recorder that is
 * not replaying, it records the model calls.
 */
export function replayMiddleware(options: HandlerOptions = {}): ReplayMiddleware {
  const handler = new RuntapeCallbackHandler(options);
  // No `wrapToolCall`: an agent that has one throws its tools' errors, instead of handing them to the model.
  return {
    name: "runtapeReplay",
    async wrapModelCall(request, next) {
      // The node invokes its model with this very object, whichever model later middleware picks.
      const config = AsyncLocalStorageProviderSingleton.getRunnableConfig() as RunnableConfig;
      config.callbacks = mergeConfigs({ callbacks: config.callbacks }, { callbacks: [handler] }).callbacks;

      const reply = await next(request);
      if (!tapOf(options.recorder).replaying) return reply;
      for (const { id } of reply.tool_calls ?? []) {
        for (const tool of request.tools) expectToolCall(tool, id, handler);
      }
      return reply;
    },
  };
}

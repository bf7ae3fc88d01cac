import {
  type AdapterOptions,
  checkAdapterOptions,
  hasMethod,
  tapOf,
  type ToolCall,
  toolWrapped,
} from "@runtape/core/adapter";

type Execute = (input: unknown, context?: { toolCallId?: string }) => unknown;

/**
 * Gives the same tool set, with each `execute` timed and checked against the limits. In a replay, the tools answer
 * from the recording and do not run.
 *
 * @example
 * await generateText({ model: openai("gpt-4o"), tools: wrapTools(tools, { recorder }), prompt: question });
 */
export function wrapTools<Tools extends Record<string, object>>(tools: Tools, options: AdapterOptions = {}): Tools {
  checkAdapterOptions("wrapTools", options);
  const { recorder } = options;
  const entries = Object.entries(tools).map(([name, tool]) => {
    const execute = (tool as { execute?: Execute } | undefined)?.execute;
    if (typeof execute !== "function") {
      toolWrapped(name, "definition", "made", recorder);
      return [name, tool];
    }
    let { inputSchema } = tool as { inputSchema?: unknown };
    toolWrapped(name, "wrapped", inputSchema ? "made in set" : "made", recorder);
    // The SDK reads the schema before each model call, which tells this tool from an unwrapped one of the same name.
    const watchedSchema: PropertyDescriptor = {
      get() {
        toolWrapped(name, "wrapped", "read from set", recorder);
        return inputSchema;
      },
      set: (schema: unknown) => void (inputSchema = schema),
      enumerable: true,
      configurable: true,
    };

    const value: Execute = (input, context) => {
      const call = tapOf(recorder).startTool({ name, input, toolCallId: context?.toolCallId, replayable: true });
      return runTool(call, () => execute.call(tool, input, context));
    };
    const descriptors = {
      ...Object.getOwnPropertyDescriptors(tool),
      execute: { value, enumerable: true, writable: true },
      ...(inputSchema ? { inputSchema: watchedSchema } : {}),
    };
    return [name, Object.create(Object.getPrototypeOf(tool), descriptors)];
  });
  return Object.fromEntries(entries) as Tools;
}

function runTool(call: ToolCall, execute: () => unknown): unknown {
  const end = (output: unknown): unknown => {
    call.end(output);
    return output;
  };
  const fail = (error: unknown): never => {
    call.fail(error);
    throw error;
  };
  try {
    if (call.replay?.error) throw call.replay.error;
    const result = call.replay ? call.replay.output : call.within(execute);
    if (hasMethod(result, Symbol.asyncIterator)) return recordOutputs(call, result as AsyncIterable<unknown>);
    return hasMethod(result, "then") ? (result as PromiseLike<unknown>).then(end, fail) : end(result);
  } catch (error) {
    return fail(error);
  }
}

/** A tool may yield preliminary results. The last one is its output. */
async function* recordOutputs(call: ToolCall, outputs: AsyncIterable<unknown>): AsyncGenerator {
  const iterator = outputs[Symbol.asyncIterator]();
  // A generator's body runs in the context of whoever asks it for the next value.
  const scoped = { next: () => call.within(() => iterator.next()), return: iterator.return?.bind(iterator) };
  try {
    let last: unknown;
    for await (last of { [Symbol.asyncIterator]: () => scoped }) yield last;
    call.end(last);
  } catch (error) {
    call.fail(error);
    throw error;
  } finally {
    call.abort();
  }
}

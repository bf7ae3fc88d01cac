import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { BaseLLM } from "@langchain/core/language_models/llms";
import type { ModelCall } from "@runtape/core/adapter";
import { type AnyMethod, patchOnce } from "../patch-once.ts";

const READER = Symbol("runtape.reader");

interface Reader {
  pendingReads: number;
  /** False once it is known that no call will wait for this one. */
  isWatched: boolean;
}

/** No callback says whether a model's stream is being read, and calls that wait for room need to know. */
export function watchStreamReaders(): void {
  for (const { prototype } of [BaseChatModel, BaseLLM]) patchOnce(prototype, "_streamIterator", iterateCounted);
}

/** `options` are the call options that the model's start callback is given. A call that is no stream needs no reader. */
export function reportReader(call: ModelCall, options: object | undefined): void {
  const reader = (options as { [READER]?: Reader } | undefined)?.[READER];
  const isWatched = call.watchReader(() => !reader || reader.pendingReads > 0);
  if (reader) reader.isWatched ||= isWatched;
}

function iterateCounted(model: object, iterate: AnyMethod, [input, options, ...rest]: unknown[]): unknown {
  const reader: Reader = { pendingReads: 0, isWatched: false };
  const generator = iterate.call(model, input, { ...(options as object), [READER]: reader }, ...rest) as AsyncGenerator;
  const read = generator.next.bind(generator);
  let hasBegun = false;
  function next(): Promise<unknown> {
    if (hasBegun && !reader.isWatched) return read();
    reader.pendingReads++;
    return read().finally(() => {
      reader.pendingReads--;
      hasBegun = true;
    });
  }
  return Object.assign(generator, { next });
}

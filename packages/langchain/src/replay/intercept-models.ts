import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { BaseLLM } from "@langchain/core/language_models/llms";
import type { RecordedAnswer } from "@runtape/core/adapter";
import { toChunks, toGenerations } from "./answer.ts";
import { override, type Method } from "./override.ts";
import type { Layout } from "./reply.ts";

/** The recorded answers for one invocation of a model, by LangChain's run id. The handler fills it. */
export type Answers = Map<string, { answer: RecordedAnswer; layout: Layout }>;

const ANSWERS = Symbol("runtape.answers");

type Options = { [ANSWERS]?: Answers };
type Call = [input: unknown, options: Options, runManager?: CallbackManagerForLLMRun];

/** Absent where the model was not intercepted, and so cannot be answered. */
export function answersOf(options: object | undefined): Answers | undefined {
  return (options as Options | undefined)?.[ANSWERS];
}

/**
 * A callback cannot answer a call, and is never shown the model. But each invocation first splits its options, and the
 * call options then reach both the callback and the methods that would send the request.
 */
export function interceptModels(): void {
  for (const { prototype } of [BaseChatModel, BaseLLM]) {
    override(prototype, "_separateRunnableConfigFromCallOptionsCompat", (model, split, args) => {
      if (model instanceof BaseChatModel) interceptChatModel(model);
      else interceptTextModel(model);
      const separated = split.apply(model, args) as [object, Options];
      separated[1][ANSWERS] = new Map();
      return separated;
    });
  }
}

function interceptChatModel(model: object): void {
  const base = BaseChatModel.prototype as unknown as Record<string, Method>;
  answerFrom(model, "_generate", ({ answer, layout }) => ({ generations: toGenerations(answer, layout) }));
  // LangChain tells whether a model can stream by comparing these methods with its own.
  if (Reflect.get(model, "_streamResponseChunks") === base._streamResponseChunks) return;
  answerFrom(model, "_streamResponseChunks", async function* ({ answer, layout }, [, , runManager]) {
    for (const chunk of toChunks(answer, layout)) {
      yield chunk;
      await runManager?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, { chunk });
    }
  });
  answerFrom(model, "_streamChatModelEvents", (_, call) => base._streamChatModelEvents?.apply(model, call));
}

function interceptTextModel(model: object): void {
  override(model, "_generate", (_, generate, args) => {
    const answers = [...(answersOf(args[1] as Options)?.values() ?? [])];
    if (answers.length === 0) return generate.apply(model, args);
    if (answers.length < (args[0] as string[]).length) {
      throw new Error("A text model sends its prompts in one request, so `liveFromTurn` cannot fall among them.");
    }
    return { generations: answers.map(({ answer }) => toGenerations(answer, "text").map(({ text }) => ({ text }))) };
  });
  if (Reflect.get(model, "_streamResponseChunks") === BaseLLM.prototype["_streamResponseChunks"]) return;
  answerFrom(model, "_streamResponseChunks", ({ answer }) => toChunks(answer, "text"));
}

function answerFrom(
  model: object,
  name: string,
  respond: (recorded: NonNullable<ReturnType<Answers["get"]>>, call: Call) => unknown,
): void {
  override(model, name, (_, send, args) => {
    const [, options, runManager] = args as Call;
    const answers = answersOf(options);
    const recorded = runManager ? answers?.get(runManager.runId) : answers?.values().next().value;
    return recorded ? respond(recorded, args as Call) : send.apply(model, args);
  });
}

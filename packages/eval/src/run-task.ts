import { LimitExceededError, type Limits, type Run, type RunHandle } from "@runtape/core";
import { hasMethod } from "@runtape/core/adapter";
import { type Evaluator, guardingStrays, type TrialFindings } from "@runtape/core/evaluation";
import pTimeout from "p-timeout";
import { isReworded } from "./compare.ts";
import { asAiSdk, asOpenAI, asText, conversationOf, matchFor } from "./first-prompt.ts";
import type { EvalDefinition, TaskInput } from "./types.ts";

export interface TaskRun {
  run: Run;
  outcome: PromiseSettledResult<unknown>;
  findings: TrialFindings;
}

export const MAX_DURATION_MS = 600_000;
/** How long work may go on once its task has returned. */
const LEFTOVER_MS = 10_000;

/** Runs the app's agent against one recording. `label` goes into the run's metadata. Throws if it cannot be replayed. */
export async function runTask(
  evaluator: Evaluator,
  definition: EvalDefinition,
  original: Run,
  label: object,
): Promise<TaskRun> {
  if (!original.spans.some(({ kind }) => kind === "llm")) throw new Error("Its run has no model call.");
  const conversation = conversationOf(original);
  const { liveTools = [], task } = definition;
  const trial = evaluator.trialOf({ original, liveTools, match: matchFor(conversation, definition.match), isReworded });
  const input: TaskInput = {
    input: trial.restore(original.input),
    get messages() {
      return asText(trial.restore(conversation));
    },
    messagesFor(form) {
      if (form !== "openai" && form !== "ai-sdk")
        throw new TypeError('runtape: messagesFor takes "openai" or "ai-sdk".');
      return (form === "openai" ? asOpenAI : asAiSdk)(trial.restore(conversation)) as never[];
    },
    metadata: trial.restore(original.metadata),
    recorder: evaluator.recorder,
    original,
  };
  const limits = { ...limitsFor(original), ...definition.limits };
  const plan = { name: original.name, metadata: { ...original.metadata, eval: label }, limits, trial };
  let handle!: RunHandle;
  return guardingStrays(trial, async () => {
    const [outcome] = await Promise.allSettled([
      evaluator.run(plan, async (started) => {
        handle = started;
        return readToEnd(await task(input));
      }),
    ]);
    // A task that has run out of time may never return, and its calls have been cut off.
    const limit = outcome.status === "rejected" && LimitExceededError.find(outcome.reason)?.limit;
    if (limit !== "maxDurationMs") await pTimeout(handle.ended, { milliseconds: LEFTOVER_MS, message: false });
    return { run: handle.trace(), outcome, findings: trial.findings };
  });
}

/** A changed agent may loop on tools that cost nothing. A recording does not say which tools `maxRepeats` let poll. */
function limitsFor({ limits = {}, totals }: Run): Limits {
  const {
    maxTurns = 2 * totals.turns + 10,
    maxDurationMs = MAX_DURATION_MS,
    maxCostUsd,
    maxTokens,
    maxToolCalls,
  } = limits;
  return { maxTurns, maxDurationMs, maxCostUsd, maxTokens, maxToolCalls };
}

/** Gives the chunks of a stream, the text of a response, and any other result as it is. */
async function readToEnd(result: unknown): Promise<unknown> {
  if (result instanceof Response) return result.text();
  if (hasMethod(result, "consumeStream")) await (result as { consumeStream(): unknown }).consumeStream();
  else if (hasMethod(result, Symbol.asyncIterator)) {
    const chunks: unknown[] = [];
    for await (const chunk of result as AsyncIterable<unknown>) chunks.push(chunk);
    return chunks;
  }
  return result;
}

import { errorFrom } from "../errors/error-info.ts";
import { unpackEmbeddings } from "../payload/embeddings.ts";
import { withBinaries } from "../payload/whole-value.ts";
import { parseJson } from "../support/json.ts";
import { hasEnded } from "../trace/outcome.ts";
import type { ModelOutput, Span, Stop } from "../trace/types.ts";
import type { RecordedAnswer, RecordedResult } from "../wire/types.ts";
import { ReplayMismatchError } from "./mismatch.ts";
import type { Playback } from "./playback.ts";
import type { RecordedCall, Recording } from "./recording.ts";
import type { AskedOfRecording, AskedTool } from "./types.ts";
import { isPartial } from "./whole.ts";

// A recorded call as the app gets it, in a replay and in an evaluation alike.

/** Thrown at the call where a limit stopped the recorded run. */
export class RecordedStop extends Error {
  readonly stop: Stop;

  constructor(stop: Stop) {
    super(`${stop.limit} stopped the recorded run here.`);
    this.stop = stop;
  }
}

export const CANNOT_ANSWER: string =
  "This call goes through a hook that cannot answer it, such as recorder.llm around a stream that no adapter sees, or a model from a second copy of its framework.";

export function modelAnswerOf(
  call: RecordedCall,
  request: AskedOfRecording,
  playback: Playback,
  recording: Recording,
): RecordedAnswer {
  const { span, turn } = call;
  checkEnded(call);
  const output = span.output as Partial<ModelOutput> | null;
  const hasResult = request.returnsResult && !span.viaAdapter && (span.error || output?.returned !== undefined);
  if (request.observeOnly && !span.viaAdapter && !hasResult) throw new ReplayMismatchError(turn, CANNOT_ANSWER);
  if (isPartial(output))
    throw new ReplayMismatchError(
      turn,
      `The answer of ${span.name} holds a file or was cut, so it cannot be replayed whole.`,
    );
  const embeddings = output?.embeddings && unpackEmbeddings(output.embeddings);
  if (output?.embeddings && !embeddings)
    throw new ReplayMismatchError(turn, "Its embeddings were too large to be kept.");
  return {
    messages: playback.restoreReply(output?.messages ?? [], request.tools),
    embeddings,
    result: hasResult ? resultOf(span, playback.restore(output?.returned), playback) : undefined,
    usage: span.usage && { ...span.usage },
    model: span.model ?? null,
    responseId: span.responseId ?? null,
    finishReason: span.finishReason ?? null,
    error: playback.restore(span.error),
    wasAborted: span.status === "aborted",
    wasRetried: span.error !== null && recording.matching(call.input).some((next) => isRetryOf(span, next.span)),
  };
}

export function toolResultOf(call: RecordedCall, { toolCallId }: AskedTool, playback: Playback): RecordedResult {
  const { span, turn } = call;
  checkEnded(call);
  const whole = parseJson(span.attachment?.text ?? "");
  const output = whole ?? span.output;
  if (isPartial(output))
    throw new ReplayMismatchError(
      turn,
      `The recording holds only a part of the result of ${span.name}, so it cannot be replayed whole.`,
    );
  const restored = playback.restoreResult(output, span.toolCallId, toolCallId);
  return resultOf(span, whole === undefined ? restored : withBinaries(restored), playback);
}

function checkEnded({ run: { stop }, span, turn }: RecordedCall): void {
  if (stop && span.error?.name === "LimitExceededError") throw new RecordedStop(stop);
  if (!hasEnded(span)) throw new ReplayMismatchError(turn, "The recording ends during this call.");
}

function resultOf({ error, promised = false }: Span, output: unknown, playback: Playback): RecordedResult {
  return { output, error: error && errorFrom(playback.restore(error)), promised };
}

function isRetryOf({ turn, attempt = 1, requestedModel }: Span, next: Span): boolean {
  return next.turn === turn && next.attempt === attempt + 1 && next.requestedModel === requestedModel;
}

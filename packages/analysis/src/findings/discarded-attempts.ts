import type { Run, Span } from "@runtape/core";
import { groupBy, isUsed } from "@runtape/core/adapter";
import { sumKnown, totalTokens } from "../figures.ts";
import { formatTokens, plural } from "../format.ts";
import { describeError } from "../summarize.ts";
import type { Evidence, Suspicion } from "./evidence.ts";
import { isNonEmpty, type NonEmpty } from "./non-empty.ts";
import { withError } from "./signature.ts";

/** Fewer free failures than this are transient, if a retry then works. */
const PERSISTENT = 3;
/** Each attempt after this one has a turn of its own. */
const ATTEMPTS_IN_A_TURN = 10;

/** Model calls that were paid for and thrown away, or that kept failing. */
export function findDiscardedAttempts({ run }: Evidence): Suspicion[] {
  const lastCall = run.spans.findLast((span) => span.kind === "llm");
  const discarded = dispatchesOf(run).flatMap((attempts) => discardedIn(attempts, run, lastCall));
  if (!isNonEmpty(discarded)) return [];
  const failed = discarded.filter((span) => span.status !== "ok");
  const rejected = discarded.length - failed.length;
  const error = failed.find((span) => span.error)?.error;
  const isUnanswered = run.status === "completed" && lastCall?.status === "error" && discarded.includes(lastCall);
  const tokens = sumKnown(discarded.map((span) => totalTokens(span.usage)));
  const fates = [
    rejected > 0 && `${plural(rejected, "answer")} came back and ${rejected === 1 ? "was" : "were"} not used.`,
    failed.length > 0 &&
      `${plural(failed.length, "attempt")} failed${error ? `${failed.length > 1 ? ", such as with" : ":"} "${describeError(error)}"` : ""}.`,
    isUnanswered && "The run completed although its last model call had failed.",
    tokens && `That billed ${formatTokens(tokens)} tokens.`,
  ];
  return [
    {
      kind: "discarded_attempts",
      severity: isUnanswered ? "problem" : "remark",
      title: `${plural(discarded.length, "model call")} ${discarded.length === 1 ? "was" : "were"} discarded`,
      signature: error ? withError("a model call failed", describeError(error)) : "a model's answer was discarded",
      message: fates.filter(Boolean).join(" "),
      advice:
        rejected > 0
          ? "See why the answers were rejected. Structured output, or a looser schema, saves the retries."
          : "Check the provider's status and your rate limits, and back off between tries.",
      spans: discarded,
      wasted: discarded,
    },
  ];
}

function dispatchesOf(run: Run): NonEmpty<Span>[] {
  const sent = run.spans.filter((span) => span.kind === "llm" && span.status !== "blocked");
  let turn = 0;
  return [...groupBy(sent, (span) => ((span.attempt ?? 1) > ATTEMPTS_IN_A_TURN ? turn : (turn = span.turn))).values()];
}

function discardedIn(attempts: NonEmpty<Span>, run: Run, lastCall: Span | undefined): Span[] {
  const answered = attempts.some(isUsed);
  const last = attempts.at(-1);
  // The last attempt may have been cancelled, or may still await its fate.
  const lastIsLost = last?.status === "ok" ? !["running", "crashed"].includes(run.status) : last?.status === "error";
  const unused = attempts.filter((span) => !isUsed(span) && span.status !== "running" && (span !== last || lastIsLost));
  const wasBilled = unused.some((span) => span.status === "ok" || span.costUsd || totalTokens(span.usage));
  const wasSwallowed = !answered && run.status === "completed" && last === lastCall;
  return wasBilled || wasSwallowed || unused.length >= PERSISTENT ? unused : [];
}

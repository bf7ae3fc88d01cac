import type { Span } from "@runtape/core";
import { settingsOf } from "../content.ts";
import { formatCount, plural } from "../format.ts";
import { nameOf } from "../summarize.ts";
import type { Evidence, Suspicion } from "./evidence.ts";
import { isNonEmpty } from "./non-empty.ts";

/** Answers that the provider cut short. */
export function findTruncatedOutput({ run, answers }: Evidence): Suspicion[] {
  const cut = run.spans.filter((span) => span.kind === "llm" && isCutShort(span));
  if (!isNonEmpty(cut)) return [];
  const [first] = cut;
  const filtered = first.finishReason === "content_filter";
  const { outputTokens, reasoningTokens } = first.usage ?? {};
  const size = outputTokens ? ` after ${plural(outputTokens, "token")}` : "";
  const thought = reasoningTokens ? `, ${formatCount(reasoningTokens)} of them reasoning` : "";
  const cause = filtered ? "was cut off by a content filter" : "reached its output limit";
  const continued = new Set(answers.map((answer) => answer.previous));
  const isMadeUpFor = (span: Span): boolean => span.used === false || continued.has(span);
  return [
    {
      kind: "truncated_output",
      severity: cut.every(isMadeUpFor) ? "remark" : "problem",
      title: `${plural(cut.length, "answer")} ${cut.length === 1 ? "was" : "were"} cut short`,
      signature: `an answer ${cause}`,
      message: `In turn ${first.turn}, ${nameOf(first)} ${cause}${size}${thought}.`,
      advice: filtered
        ? "Treat a filtered answer as a failure, not as a result."
        : "Raise the output limit or ask for less, and check the finish reason before using an answer.",
      spans: cut,
      wasted: cut,
    },
  ];
}

function isCutShort(call: Span): boolean {
  // A classifier asks for one token on purpose.
  if (settingsOf(call).maxOutputTokens === 1) return false;
  return call.finishReason === "length" || call.finishReason === "content_filter";
}

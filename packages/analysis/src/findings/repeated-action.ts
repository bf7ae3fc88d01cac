import { newestUserTextOf } from "../content.ts";
import { formatTurns, times } from "../format.ts";
import { describeCall, nameOf } from "../summarize.ts";
import { wordsOfName } from "../tools/names.ts";
import { valuesIn } from "../tools/input.ts";
import { firstAfter, sameCalls, spanOf, type Answer, type Evidence, type Suspicion, type ToolUse } from "./evidence.ts";
import { lastOf, type NonEmpty } from "./non-empty.ts";

/** Each call of such a tool has an effect of its own, unlike one that sets or saves. */
const ADDS_UP = new Set(["refund", "charge", "pay", "transfer", "book", "purchase", "buy", "issue", "place", "send"]);
const ONCE_MORE =
  /\b(?:again|another|re-?(?:send|try|order|book)|repeat|(?:one|once) more|a second|twice|(?:two|three|\d+) times|the same|(?:never|not|\w+n['’]t) (?:get|got|arrive|receive|come|came)\w*|noch ?(?:ein)?mal|erneut|otra vez|de nuevo|encore|de novo)\b/i;
/** In a first request, "again" may as well be a complaint. */
const SEVERAL = /\b(?:send|book|pay|buy|place|order)\b[^.!?]{0,80}\b(?:twice|(?:two|three|\d+) times)\b/i;

/** Payments, bookings and messages that went through more than once, although the user had not asked for that. */
export function findRepeatedActions({ tools, answers }: Evidence): Suspicion[] {
  return sameCalls(tools.filter(addsUp)).flatMap((uses) => {
    if (uses.length === 1 || wereAskedFor(uses, answers)) return [];
    const [{ span }] = uses;
    const turns = formatTurns(span.turn, lastOf(uses).span.turn);
    return {
      kind: "repeated_action",
      severity: "problem",
      title: `${nameOf(span)} went through ${times(uses.length)} with the same input`,
      signature: `${nameOf(span)} went through more than once with the same input`,
      message: `${describeCall(span)} succeeded ${times(uses.length)} in ${turns}.`,
      advice: "Check whether it took effect each time. An idempotency key makes a second call harmless.",
      spans: uses.map(spanOf),
    } satisfies Suspicion;
  });
}

function wereAskedFor(uses: NonEmpty<ToolUse>, answers: Answer[]): boolean {
  const [verb = ""] = wordsOfName(uses[0].span.name);
  const request = new RegExp(`(?:^|[.!?,] |please |you |now )${verb}\\b`, "i");
  const saidBetween = (from: number, to: number): string[] =>
    answers
      .slice(firstAfter(answers, from), firstAfter(answers, to))
      // A loop that keeps no history sends its first request each time.
      .filter(({ previous }) => previous !== undefined || from < 0)
      .map(({ span }) => newestUserTextOf(span));
  const [first, ...repeats] = uses;
  if (SEVERAL.test(saidBetween(-1, first.order).findLast(Boolean) ?? "")) return true;
  return repeats.every(({ order }, at) =>
    saidBetween(uses[at]?.order ?? 0, order).some((text) => ONCE_MORE.test(text) || request.test(text)),
  );
}

function addsUp({ span, succeeded, effect, command }: ToolUse): boolean {
  if (!succeeded || effect === "reads" || command !== undefined) return false;
  const words = wordsOfName(span.name);
  // Keys that are sent to a terminal or a page repeat by nature.
  return ADDS_UP.has(words[0] ?? "") && !/^(?:keys?|input)$/.test(words[1] ?? "") && valuesIn(span.input).length > 0;
}

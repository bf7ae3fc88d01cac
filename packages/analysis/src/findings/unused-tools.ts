import type { Span } from "@runtape/core";
import { groupBy } from "@runtape/core/adapter";
import { offeredTo, replyPartsOf } from "../content.ts";
import { UNLINKED } from "../conversations.ts";
import { formatTurns, plural } from "../format.ts";
import { asksForTools, spanOf, type Evidence, type Suspicion } from "./evidence.ts";
import { lastOf } from "./non-empty.ts";

/** A shorter exchange may need no tool. */
const FEWEST_IDLE_REPLIES = 5;
/** A reply that asks for details or declines. One that simply answers may need no tool either. */
const STUCK =
  /\b(?:provide|(?:could|can) you|need (?:your|the)|what(?: is|['’]s) (?:your|the)|unable|cannot|can['’]t|n['’]t have)\b/i;
const FEWEST_STUCK_REPLIES = 2;

/** A conversation that got nowhere with tools at hand, and never used one. */
export function findUnusedTools({ run, answers }: Evidence): Suspicion[] {
  if (run.spans.some((span) => span.kind === "tool") || answers.some(({ span }) => usesTools(span))) return [];
  const equipped = answers.filter(({ span, conversation }) => conversation !== UNLINKED && offeredTo(span).length > 0);
  const idle = [...groupBy(equipped, (answer) => answer.conversation).values()].find(
    (replies) =>
      replies.length >= FEWEST_IDLE_REPLIES &&
      replies.filter(({ text }) => STUCK.test(text)).length >= FEWEST_STUCK_REPLIES,
  );
  if (!idle) return [];
  const [{ span: first }] = idle;
  const turns = formatTurns(first.turn, lastOf(idle).span.turn);
  return [
    {
      kind: "unused_tools",
      severity: "problem",
      title: `the model replied ${idle.length} times and used no tool`,
      signature: "the model talked on and used none of its tools",
      message: `The model was offered ${plural(offeredTo(first).length, "tool")}, and called none in ${turns}.`,
      advice: "See whether it kept asking for something that a tool could have found, and say so in its instructions.",
      spans: idle.map(spanOf),
    },
  ];
}

/** A tool that the provider runs itself shows as another kind of part. */
function usesTools(call: Span): boolean {
  return asksForTools(call) || replyPartsOf(call).some(({ type }) => type === "other");
}

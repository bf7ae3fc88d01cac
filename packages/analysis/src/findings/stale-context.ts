import type { Part } from "@runtape/core";
import { groupBy } from "@runtape/core/adapter";
import { messageText, partsOf, promptBackwards, replyOf } from "../content.ts";
import { UNLINKED } from "../conversations.ts";
import type { Fingerprints } from "../fingerprints.ts";
import { excerpt, textOf } from "../format.ts";
import { substanceOf } from "../substance.ts";
import { describeCall, nameOf } from "../summarize.ts";
import { asksForTools, firstAfter, sameCalls } from "./evidence.ts";
import type { Answer, Evidence, Suspicion, ToolUse } from "./evidence.ts";
import { tellsOf } from "./admission.ts";
import { wordsOf } from "./words.ts";

/** A shorter result could be in a prompt's text by chance. */
const SHORTEST_QUOTE = 8;
/** How many of the model calls after a refresh are looked at, besides the last. */
const LOOKAHEAD = 3;

/** Model calls that had only an old result of a tool, or that quoted it, after a later call had outdated it. */
export function findStaleContext({ tools, answers, prints }: Evidence): Suspicion[] {
  const byTask = groupBy(answers, (answer) => answer.task);
  const actions = tools.filter((use) => use.succeeded && use.effect !== "reads");
  const lookups = tools.filter((use) => use.effect !== "changes" && use.command === undefined);
  return sameCalls(lookups).flatMap((uses) => {
    for (const [source, refresh, next] of refreshesIn(uses)) {
      // Both results are true of their time, such as those of tests before and after a fix.
      const spansChange = (actions[firstAfter(actions, source.order)]?.order ?? Infinity) < refresh.order;
      // A prompt that is built afresh for each turn has no link to the task, but may belong to it.
      const lists =
        refresh.task === UNLINKED ? [answers] : [refresh.task, UNLINKED].map((task) => byTask.get(task) ?? []);
      const reader = lists
        .flatMap((list) => answersBetween(list, refresh.order, next?.order ?? Infinity))
        .filter((answer) => !answer.tools.some((use) => use.span.name === source.span.name))
        .find((answer) => reliesOn(answer, source, refresh, spansChange, prints));
      if (reader) return [describe(source, refresh, reader)];
    }
    return [];
  });
}

/** Among equal calls: a result, the call that outdated it, and the call that outdated that. */
function* refreshesIn(uses: readonly ToolUse[]): Generator<[ToolUse, ToolUse, ToolUse | undefined]> {
  const successes = uses.filter((use) => use.succeeded);
  for (const [index, refresh] of successes.entries()) {
    const source = successes[index - 1];
    // Equal calls in one turn, such as two rolls of a die, do not replace each other.
    if (!source || source.span.turn === refresh.span.turn) continue;
    if (substanceOf(source.span.output) !== substanceOf(refresh.span.output))
      yield [source, refresh, successes[index + 1]];
  }
  const newest = successes.at(-1);
  const failed = newest && uses.find((use) => use.order > newest.order && use.span.turn !== newest.span.turn);
  if (newest && failed) yield [newest, failed, undefined];
}

function answersBetween(answers: readonly Answer[], from: number, to: number): Answer[] {
  const [start, end] = [firstAfter(answers, from), firstAfter(answers, to)];
  const first = answers.slice(start, Math.min(start + LOOKAHEAD, end));
  return end > start + LOOKAHEAD ? [...first, ...answers.slice(end - 1, end)] : first;
}

function reliesOn(
  answer: Answer,
  source: ToolUse,
  refresh: ToolUse,
  spansChange: boolean,
  prints: Fingerprints,
): boolean {
  const holds = ({ span: wanted }: ToolUse, { span: other }: ToolUse): boolean => {
    const quote = textOf(wanted.output);
    const isResult = (part: Part): boolean => {
      if (part.type === "text") return quote.length >= SHORTEST_QUOTE && textOf(part.content).includes(quote);
      if (part.type !== "tool_call_response") return false;
      if (prints.same(part.response, wanted.output)) return true;
      return part.id === wanted.toolCallId && part.id !== other.toolCallId && !prints.same(part.response, other.output);
    };
    for (const message of promptBackwards(answer.span)) if (partsOf(message).some(isResult)) return true;
    return false;
  };
  if (!refresh.succeeded) {
    const isAnswer = !asksForTools(answer.span);
    return !spansChange && isAnswer && !tellsOf(answer.text, refresh) && holds(source, refresh);
  }
  if (holds(refresh, source) && (spansChange || !quotesOnly(answer, source, refresh))) return false;
  return holds(source, refresh);
}

/** With both results in the prompt, only the reply shows which was used: a figure of the old, and nothing of the new. */
function quotesOnly(answer: Answer, source: ToolUse, refresh: ToolUse): boolean {
  const said = wordsOf(replyOf(answer.span).map(messageText).join(" "));
  const [old, fresh] = [wordsOf(substanceOf(source.span.output)), wordsOf(substanceOf(refresh.span.output))];
  const asked = wordsOf(textOf(source.span.input));
  const saysOld = [...old].some(
    (word) => /^\d.{2}/.test(word) && said.has(word) && !fresh.has(word) && !asked.has(word),
  );
  return saysOld && ![...fresh].some((word) => said.has(word) && !old.has(word));
}

function describe(source: ToolUse, refresh: ToolUse, reader: Answer): Suspicion {
  const fate = refresh.succeeded
    ? `had replaced it with ${excerpt(refresh.span.output)}`
    : `had failed to refresh it: "${excerpt(refresh.failure)}"`;
  return {
    kind: "stale_context",
    severity: "problem",
    title: `turn ${reader.span.turn} worked from an old result of ${nameOf(source.span)}`,
    signature: `the model worked from an old result of ${nameOf(source.span)}`,
    message:
      `Turn ${reader.span.turn} worked from what ${describeCall(source.span)} gave in turn ${source.span.turn}, ` +
      `${excerpt(source.span.output)}, although turn ${refresh.span.turn} ${fate}.`,
    advice: "Take a result out of the history, or mark it as out of date, when the same call is made again.",
    spans: [reader.span, source.span, refresh.span],
    sourceTurn: source.span.turn,
    refreshTurn: refresh.span.turn,
    wasted: [reader.span],
  };
}

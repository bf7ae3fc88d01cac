import type { Span } from "@runtape/core";
import { endsOfLongPrompt, groupBy, isRecord } from "@runtape/core/adapter";
import { hasContent, messageText, newestMessageOf, promptOf, replyOf, settingsOf } from "../content.ts";
import type { Fingerprints } from "../fingerprints.ts";
import { excerpt, formatTurns, textOf, times } from "../format.ts";
import { substanceOf } from "../substance.ts";
import { describeCall, nameOf } from "../summarize.ts";
import { asksForTools, hasRun, type Evidence, type Suspicion } from "./evidence.ts";
import { mayStall, stallsIn, type Move, type Stall } from "./stalls.ts";

const WAITING = /\b(?:pending|queued|running|processing|waiting|in[_ ]progress|not (?:yet )?ready)\b/i;
/** How long a run that is still going may poll for something that says it is on its way. */
const PATIENCE = 10;
/** How often an app may sample one prompt for a vote, with a temperature that it set and with the provider's. */
const MOST_SAMPLES = { set: 10, unset: 5 };

/** The same call, or a cycle of calls, with nothing new coming back. */
export function findLoops(evidence: Evidence): Suspicion[] {
  const toolLoops = toolStalls(evidence).map(describeToolLoop);
  const firstTurn = toolLoops.reduce((turn, loop) => Math.min(turn, loop.spans[0]?.turn ?? turn), Infinity);
  const modelLoops = modelStalls(evidence).filter(({ moves }) => (moves.at(-1)?.span.turn ?? 0) < firstTurn);
  return [...modelLoops.map((stall) => describeModelLoop(stall, mayBeSampling(stall, evidence))), ...toolLoops];
}

function toolStalls({ run, tools, prints }: Evidence): Stall[] {
  const comparable = tools.filter((use) => hasContent(use.span));
  const tasks = [...groupBy(comparable, (use) => use.task).values()].filter((uses) => mayStall(uses));
  const stalls = tasks.flatMap((uses) =>
    stallsIn(
      uses.map((use): Move => {
        const { span, call, failure, succeeded } = use;
        return {
          span,
          call,
          succeeded,
          result: hasRun(use) ? prints.of(substanceOf(failure ?? span.output)) : undefined,
        };
      }),
    ),
  );
  const mayStillEnd = ({ moves, rounds }: Stall): boolean =>
    run.status === "running" && rounds < PATIENCE && moves.some(({ span }) => WAITING.test(excerpt(span.output, 200)));
  return stalls.filter((stall) => !mayStillEnd(stall));
}

function modelStalls({ run, answers, prints }: Evidence): Stall[] {
  // Without content every prompt and reply is empty, and so alike.
  if (run.content === "none") return [];
  const asked: Pick<Move, "span" | "call">[] = [];
  let freeAt = -Infinity;
  for (const { span, previous } of answers) {
    const startedAt = Date.parse(span.startedAt);
    // Equal calls made side by side are samples, not a loop. Start times are rounded to the millisecond.
    const overlaps = startedAt + 1 < freeAt;
    freeAt = startedAt + (span.durationMs ?? 0);
    if (overlaps || span.cached || (!newestMessageOf(span) && isBlank(span.input)) || isBlank(span.output)) continue;
    const call = asksForTools(span) ? span.id : `${span.name} ${questionOf(span, previous !== undefined, prints)}`;
    asked.push({ span, call });
  }
  if (!mayStall(asked)) return [];
  return stallsIn(asked.map((move) => ({ ...move, succeeded: true, result: prints.of(replyText(move.span)) })));
}

/** Equal for calls that are asked the same: the whole prompt, or what follows the reply that it goes on from. */
function questionOf(call: Span, continues: boolean, prints: Fingerprints): string {
  const prompt = (continues ? endsOfLongPrompt(call.input)?.newest : undefined) ?? promptOf(call);
  if (prompt.length === 0) return String(prints.of(call.input));
  const news = continues ? prompt.slice(prompt.findLastIndex((message) => message?.role === "assistant") + 1) : prompt;
  return news.map((message) => prints.of(message)).join();
}

function describeToolLoop({ moves, repeats, rounds: results }: Stall): Suspicion {
  const groups = [...groupBy(moves, (move) => move.call).values()];
  const calls = groups.map(([first]) => first.span);
  // Where the repeats were all refused or cut off, it is the asking that loops.
  const isUnanswered = results < 2;
  const rounds = isUnanswered ? groups.reduce((most, same) => Math.max(most, same.length), 0) : results;
  const [{ span: first, succeeded }] = moves;
  const names = [...new Set(calls.map(nameOf))];
  const lastTurn = moves.findLast((move) => isUnanswered || move.result !== undefined)?.span.turn ?? first.turn;
  const turns = formatTurns(first.turn, lastTurn);
  const outcome = succeeded ? `the same result: ${excerpt(first.output, 100)}` : "the same error.";
  const shown = calls.slice(0, 4).map((call) => describeCall(call));
  const cycle = shown.join(" → ") + (calls.length > 4 ? " → …" : "");
  return {
    kind: "loop",
    severity: "problem",
    title: `${names.slice(0, 4).join(" → ")} looped ${times(rounds)}`,
    signature: `${names.toSorted().slice(0, 4).join(", ")} looped`,
    lastTurn,
    message: isUnanswered
      ? `${cycle} was asked for ${times(rounds)} in ${turns}, and no repeat ran to its end.`
      : calls.length === 1
        ? `${cycle} was called ${times(rounds)} in ${turns}, and always gave ${outcome}`
        : `${calls.length} calls were made up to ${times(rounds)} each in ${turns}, with no new result: ${cycle}`,
    advice: "Have the tool say what to do instead of trying again, and set limits.maxRepeats to end such a run early.",
    spans: moves.map((move) => move.span),
    wasted: repeats,
  };
}

/** One prompt that is sent afresh a few times, at a temperature that could give other answers. */
function mayBeSampling({ moves, rounds }: Stall, { run, answers }: Evidence): boolean {
  const spans = new Set(moves.map(({ span }) => span));
  const goesOn = answers.some(({ span, previous }) => previous && spans.has(span) && spans.has(previous));
  const { temperature } = settingsOf(moves[0].span);
  if (goesOn || temperature === 0 || run.status === "stopped" || run.status === "failed") return false;
  return rounds <= MOST_SAMPLES[typeof temperature === "number" ? "set" : "unset"];
}

function describeModelLoop({ moves, repeats, rounds }: Stall, isSampling: boolean): Suspicion {
  const [{ span: first }] = moves;
  return {
    kind: "loop",
    severity: isSampling ? "remark" : "problem",
    title: `the model was asked the same thing ${times(rounds)}`,
    signature: "the model was asked the same thing again and again",
    message: `${nameOf(first)} was asked the same thing ${times(rounds)}, and always said: ${excerpt(replyText(first), 100)}`,
    advice: isSampling
      ? "If these are samples for a vote, they all agreed, so fewer may do."
      : "Change the prompt before asking again, and set limits.maxTurns to end such a run early.",
    spans: moves.map((move) => move.span),
    wasted: isSampling ? [] : repeats,
  };
}

/** A call that was recorded by hand, or imported, may have figures and no messages. */
function isBlank(payload: unknown): boolean {
  return payload == null || (isRecord(payload) && Array.isArray(payload.messages) && payload.messages.length === 0);
}

function replyText(call: Span): string {
  const reply = replyOf(call);
  return reply.length > 0 ? reply.map(messageText).join("\n") : textOf(call.output);
}

import { canonicalJson, type Run } from "@runtape/core";
import { hasEnded, isRecord } from "@runtape/core/adapter";
import { changedFields, differenceOf } from "../difference.ts";
import { ROUNDING } from "../figures.ts";
import { excerpt, formatUsd, plural } from "../format.ts";
import { describeCall, nameOf } from "../summarize.ts";
import { recordOf } from "../tools/input.ts";
import { bothHaveContent, hasWorked, mayChangeSomething, type Pair } from "./actions.ts";
import { hidesAddresses, type Mask } from "./addresses.ts";
import { replayAmong } from "./replay-pair.ts";
import type { Action, RunDiff } from "./types.ts";

type Facts = Omit<RunDiff, "verdict">;

/** What the runs did differently, where they part, and what that changed. */
export function verdictOf(diff: Facts, a: Run, b: Run, reworded: Pair[], mask: Mask): string {
  const { forkTurn, firstDifference } = diff;
  const replay = replayAmong(a, b);
  const fork = replay && (replay === b ? "B replays A" : "A replays B");
  const actions = actionSentences(diff, a, b);
  const deeds = actions.length > 0 ? actions : [...rewording(reworded), ...otherResult(diff, a)];
  const proviso = hidesAddresses(a, b, mask) ? ", apart from e-mail addresses, whose hashes cannot be compared." : ".";
  const sentences = [
    ...deeds,
    fork && `${fork}${forkTurn === null ? "" : `, live from turn ${forkTurn}`}.`,
    firstDifference && deeds.length === 0 && bothHaveContent(a, b) && `No action differs${proviso}`,
    firstDifference
      ? `The runs part in turn ${firstDifference.turn}: ${firstDifference.where}.`
      : deeds.length === 0 && sameness(a, b) + proviso,
    effectsOf(diff),
  ];
  return sentences.filter(Boolean).join(" ");
}

function actionSentences({ actions: { onlyInA, onlyInB } }: Facts, a: Run, b: Run): string[] {
  const [inA] = onlyInA;
  const isAlike = ({ name, input }: Action): boolean => name === inA?.name && recordOf(input) === recordOf(inA.input);
  const inB = onlyInB.find(isAlike) ?? onlyInB[0];
  const sentences =
    inA && inB && inA.name === inB.name
      ? [contrast(inA, inB)]
      : [inA && missing(inA, "A", "B", b), inB && missing(inB, "B", "A", a)].filter((each) => each !== undefined);
  const more = onlyInA.length + onlyInB.length - Number(inA !== undefined) - Number(inB !== undefined);
  return more > 0
    ? [...sentences, `${plural(more, "more action")} ${more === 1 ? "is" : "are"} in one run only.`]
    : sentences;
}

/** Two calls of one tool, by the shortest field in which they differ. A long one may only be worded differently. */
function contrast(a: Action, b: Action): string {
  const [inA, inB] = [isRecord(a.input) ? a.input : {}, isRecord(b.input) ? b.input : {}];
  const sizeOf = (key: string): number => canonicalJson([inA[key], inB[key]]).length;
  const [field] = changedFields(inA, inB).sort((x, y) => sizeOf(x) - sizeOf(y));
  const { before, after } =
    field === undefined ? differenceOf("", a.input, b.input) : differenceOf("", inA[field], inB[field]);
  const record = recordOf(a.input);
  const subject = record !== undefined && record === recordOf(b.input) ? ` on ${excerpt(record, 60)}` : "";
  return `A called ${nameOf(a)}${subject} with ${field === undefined ? "" : `${excerpt(field, 40)} `}${before}; B with ${after.replace(/\.$/, "")}.`;
}

function rewording([first, ...more]: Pair[]): string[] {
  if (!first) return [];
  const [a, b] = first;
  const { before, after } = differenceOf("", a.input, b.input);
  const others =
    more.length > 0 ? ` So ${more.length === 1 ? "does" : "do"} ${plural(more.length, "more action")}.` : "";
  return [`${nameOf(a)} differs in its wording: A has ${before}; B has ${after}.${others}`];
}

/** A tool may refuse in words that do not read as a failure. */
function otherResult({ differences }: Facts, { spans }: Run): string[] {
  const actions = new Map(spans.filter(mayChangeSomething).map((span) => [span.id, span]));
  for (const { what, spanIds, before, after } of differences) {
    const action = what === "tool_result" && actions.get(spanIds.a ?? "");
    if (action)
      return [`Both called ${describeCall(action)}. A got ${before || "nothing"}; B got ${after || "nothing"}.`];
  }
  return [];
}

function missing(action: Action, doer: string, other: string, { spans, status }: Run): string {
  const input = canonicalJson(action.input);
  const tries = spans.filter(
    (span) => span.kind === "tool" && span.name === action.name && canonicalJson(span.input) === input,
  );
  const did = `${doer} called ${describeCall(action)}`;
  if (tries.some(hasWorked)) return `${did} more often than ${other}.`;
  if (tries.length > 0 && tries.every(hasEnded)) return `${did}; ${other} tried, without success.`;
  return `${did}; ${other} ${status === "running" ? "has not so far" : "never did"}.`;
}

function sameness(a: Run, b: Run): string {
  if (a.status === "running" || b.status === "running") return "The runs do not differ so far";
  if (!bothHaveContent(a, b)) return "The runs made the same calls; their content was not kept";
  return "The runs made the same calls with the same results";
}

function effectsOf({ a, b, changes: { turns, costUsd } }: Facts): string {
  if (a.status === "running" || b.status === "running") {
    return a.status === b.status
      ? "Both are still running."
      : `${a.status === "running" ? "A" : "B"} is still running.`;
  }
  const effects = [
    a.status !== b.status && `is ${b.status} where A is ${a.status}`,
    turns.delta && `takes ${plural(Math.abs(turns.delta), "turn")} ${turns.delta < 0 ? "fewer" : "more"}`,
    costUsd.delta &&
      Math.abs(costUsd.delta) > ROUNDING &&
      `costs ${formatUsd(Math.abs(costUsd.delta))} ${costUsd.delta < 0 ? "less" : "more"}`,
  ].filter(Boolean);
  return effects.length > 0 ? `B ${effects.join(", ").replace(/, ([^,]*)$/, " and $1")}.` : "";
}

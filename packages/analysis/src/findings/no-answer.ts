import type { Span } from "@runtape/core";
import { replyOf, replyPartsOf } from "../content.ts";
import { textOf } from "../format.ts";
import { describeCall, nameOf } from "../summarize.ts";
import { deliversAnswer, effectOf, passesControl } from "../tools/effect.ts";
import { commandOf } from "../tools/shell.ts";
import { asksForTools, spanOf, type Answer, type Evidence, type Suspicion } from "./evidence.ts";

/** A shorter run may be meant to end with an action. */
const FEWEST_TURNS_CUT_OFF = 10;

/** A run that completed in mid-work, as at a framework's cap on steps, or with an empty reply. */
export function findNoAnswer(evidence: Evidence, hasOtherProblem: boolean): Suspicion[] {
  const { answers, tools } = evidence;
  const last = lastWordOf(evidence);
  const isLong = answers.length >= FEWEST_TURNS_CUT_OFF;
  // In a short run, another problem tells more of why there is no answer.
  if (!last || (hasOtherProblem && !isLong)) return [];
  // Some models say all beside their last tool call, and nothing after it.
  if (isEmpty(last, evidence)) return answers.at(-2)?.text && answers.at(-2)?.tools.length ? [] : [emptyReply(last)];
  // A call whose result was not recorded may be meant for the app, unless the loop has been running its tools.
  const [use] = last.tools;
  const call = use?.span ?? (answers.at(-2)?.tools.length ? callsAskedBy(last)[0] : undefined);
  // A shell agent may hand in its work with a command.
  if (!call || passesControl(call) || commandOf(call.name, call.input) !== undefined) return [];
  const wentOnBefore = tools.some(({ span }) => span.name === call.name && span.turn < last.span.turn);
  if (effectOf(call) !== "reads" && !(isLong && wentOnBefore)) return [];
  const blamed = use?.span ?? last.span;
  return [
    {
      kind: "no_answer",
      severity: "problem",
      title: `it ended with a call of ${nameOf(call)}, and no reply after it`,
      signature: "the run ended with a tool call, and no reply after it",
      message: `The last model call asked for ${describeCall(call)} in turn ${blamed.turn}, and the run ended before a model read a result.`,
      advice:
        "See whether the loop reached its cap on steps. If so, raise the cap, or ask for an answer in the last step.",
      spans: [blamed],
    },
  ];
}

/** How a completed run ended, if not with an answer: `with a call of send_email, and no reply after it`. */
export function endWithoutAnswer(evidence: Evidence): string | undefined {
  const { status, spans } = evidence.run;
  const isCutShort = status === "completed" && spans.findLast(({ kind }) => kind === "llm")?.status === "aborted";
  if (isCutShort) return "with a model call that was aborted";
  const last = lastWordOf(evidence);
  if (!last) return undefined;
  if (isEmpty(last, evidence)) return "with an empty reply";
  const calls = [...last.tools.map(spanOf), ...callsAskedBy(last)];
  const [call] = calls;
  return call && !calls.some(deliversAnswer) ? `with a call of ${nameOf(call)}, and no reply after it` : undefined;
}

function callsAskedBy({ span }: Answer): Pick<Span, "name" | "input">[] {
  return replyPartsOf(span).flatMap((part) =>
    part.type === "tool_call" ? { name: textOf(part.name), input: part.arguments } : [],
  );
}

/** The last reply of a run that completed, if it may be no answer. */
function lastWordOf({ run, answers }: Evidence): Answer | undefined {
  const last = run.status === "completed" ? answers.at(-1) : undefined;
  // An app may call a tool of its own after the answer. A long loop is more likely to parse its calls out of text.
  const hasAnswered = last?.text && !asksForTools(last.span) && answers.length < FEWEST_TURNS_CUT_OFF;
  return hasAnswered && last.tools.length > 0 ? undefined : last;
}

/** A reply that was not kept is not known to be empty, and one that was cut short has a finding of its own. */
function isEmpty({ span, text, tools }: Answer, { run }: Evidence): boolean {
  const reply = replyOf(span);
  if (run.content === "none" || reply.length === 0 || tools.length > 0 || span.finishReason !== "stop") return false;
  return text.trim() === "" && replyPartsOf(span).every(({ type }) => type === "text" || type === "reasoning");
}

function emptyReply({ span }: Answer): Suspicion {
  return {
    kind: "no_answer",
    severity: "problem",
    title: "its last reply was empty",
    signature: "the run ended with an empty reply",
    message: `The last reply, in turn ${span.turn}, has no text and calls no tool.`,
    advice: "Have the app check for an empty reply, and ask again.",
    spans: [span],
  };
}

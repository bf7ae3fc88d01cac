import { type Run, runTextsOf, type Span } from "@runtape/core";
import { hasToolCall, promptBackwards, spokenTextOf } from "./content.ts";
import { toolFinder } from "./span-tree.ts";

// Beside the call that answers its user, a run may make helper calls: a guard before it, or a title after it.

export type Texts = Pick<Run, "input" | "output">;

/** A model call that may be the one that answered the user. */
export interface Candidate extends Texts {
  /** The newest thing that its prompt has the assistant say before the question. */
  earlierReply: string | undefined;
}

/** Helper calls come at the two ends of a run, so only this many calls of each end are read. */
const CALLS_AT_AN_END = 10;
const LONGEST_LABEL = 80;

/** In the order of their start. */
export function candidatesOf(run: Run): Candidate[] {
  const all = callsOutsideTools(run.spans);
  const ends = all.filter((_, at) => at < CALLS_AT_AN_END || at >= all.length - CALLS_AT_AN_END);
  const calls = ends.map((span) => ({ span, ...runTextsOf([span]) })).filter(({ input }) => input !== null);
  return calls.flatMap(({ span, input, output }, at) => {
    const later = calls.slice(at + 1);
    const isRetried = output === null && later.some((call) => call.input === input);
    if (isRetried || (hasToolCall(span) && later.length > 0)) return [];
    const said = saidIn(span);
    // A loop may add reminders in the user's name, so the question is the one that the loop began with.
    const opening = calls.find((call) => said.some(({ role, text }) => role === "user" && text === call.input));
    const question = opening?.input ?? input;
    const askedAt = said.findIndex(({ role, text }) => role === "user" && text === question);
    const earlierReply = said.slice(askedAt + 1).find(({ role }) => role === "assistant")?.text;
    return { input: question, output, earlierReply: earlierReply?.trim() };
  });
}

/** What the user asked and was told, given the answer before this run and the candidates of the run after it. */
export function chatTextsOf(candidates: Candidate[], previousAnswer: string | null, next: Candidate[]): Texts {
  const kept = new Set(next.map(({ earlierReply }) => earlierReply));
  // From the surest sign to the weakest. Each narrows the choice, if any call that is left shows it.
  const signs: ((call: Candidate) => boolean)[] = [
    ({ output }) => output !== null && kept.has(output.trim()),
    ({ earlierReply }) => previousAnswer !== null && earlierReply === previousAnswer.trim(),
    ({ output }) => isProse(output),
    ({ output }) => output === null,
  ];
  const left = signs.reduce((calls, sign) => (calls.some(sign) ? calls.filter(sign) : calls), candidates);
  // Of several answers the last is the final one. Of several labels, one that quotes another's question is about it.
  const chosen = isProse(left[0]?.output ?? null)
    ? left.at(-1)
    : left.find((call) => !left.some((other) => quotes(call.input, other.input)));
  return { input: chosen ? questionBehind(chosen, candidates) : null, output: chosen?.output ?? null };
}

/** A prompt may wrap the user's words in a template, or hold only the draft that an earlier call wrote. */
function questionBehind(call: Candidate, candidates: Candidate[]): string | null {
  const earlier = candidates.slice(0, candidates.indexOf(call));
  const source = earlier.find(
    ({ input, output }) => quotes(call.input, input) || (isProse(output) && call.input?.includes(output)),
  );
  return source ? questionBehind(source, earlier) : call.input;
}

function quotes(text: string | null, other: string | null): boolean {
  return text !== null && other !== null && text !== other && text.includes(other);
}

/** Not a title, a verdict or JSON. */
function isProse(reply: string | null): reply is string {
  const text = reply?.trim() ?? "";
  if (/^(?:\{.*\}|\[.*\])$/s.test(text)) return false;
  return text.length > LONGEST_LABEL || /\p{Sentence_Terminal}(?:\s|$)/u.test(text);
}

/** The texts of a prompt, newest first. */
function saidIn(span: Span): { role: string; text: string }[] {
  return Array.from(promptBackwards(span), (message) => ({
    role: message?.role,
    text: spokenTextOf(message),
  })).filter(({ text }) => text !== "");
}

function callsOutsideTools(spans: readonly Span[]): Span[] {
  const toolAround = toolFinder(spans);
  return spans.filter((span) => span.kind === "llm" && toolAround(span) === undefined);
}

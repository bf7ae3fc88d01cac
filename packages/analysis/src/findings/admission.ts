import { excerpt } from "../format.ts";
import { wordsOfName } from "../tools/names.ts";
import { valuesIn } from "../tools/input.ts";
import { firstAfter, type Answer, type ToolUse } from "./evidence.ts";
import { participlesOf, SENTENCE_END, wordsOf } from "./words.ts";

/** Words of trouble that tell of none: a denial, sympathy, or an offer of help. */
const COURTESY = new RegExp(
  [
    /\b(?:no|without(?: any)?|0|zero) (?:\w+ )?(?:errors?|issues?|problems?|failures?|failed)\b/,
    /n['’]t (?:hesitate|forget|worry)|\b(?:can['’]t|cannot) (?:wait|thank)|\bwon['’]t (?:regret|be disappointed)/,
    /\b(?:sorry|apolog\w+) (?:to (?:hear|see|learn)|(?:that |about |for )?your?\b|for (?:the|any) (?:wait|delay))/,
    /\b(?:if|should|in case) (?:you|there|anything)\b[^,.!?\n]{0,200}/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);
/** It tells of a failure whatever else the reply says. */
const FAILURE =
  /\b(?:(?:I|we)(?: was| were| am| are|['’]m|['’]re)? (?:unable|not able|cannot|can['’]t|(?:was|were)n['’]t able|could(?: not|n['’]t))|could(?: not|n['’]t) be|fail\w*|\w*errors?|exception|timed out|went wrong|n(?:ot|['’]t) go through)\b/i;
/** It may as well be about something else. */
const SETBACK =
  /\b(?:sorry|apolog\w+|unfortunately|afraid|unable|cannot|can['’]t|won['’]t|(?:could|did|was|were|is|are|does|has)(?: not|n['’]t)|do(?: not|n['’]t) (?:see|have|find)|not (?:able|found|available|enough|possible|eligible|allowed)|no (?:longer|such|match\w*|results?|records?)|there(?: is| are| was|['’]s) no|found no|(?:sold|ran|run) out|out of stock|fully booked|too late|(?:an|the) (?:issue|problem)|trouble|unavailable|insufficient|invalid|declined|denied|rejected|refused|(?:is|was|be) down)\b|lo siento|no (?:se )?p(?:ud|ued)|désolé|impossible|erreur|leider|fehler|desculpe|não (?:foi|consegu)|purtroppo|ошибк|не удалось|抱歉|无法|失败|申し訳|できません|失敗|죄송|실패/i;
const ALTERNATIVE =
  /\b(?:instead|alternative(?:ly)?|(?:how|what) about|double-check|another (?:\w+ )?(?:time|date|day|one|card))\b/i;
const OUTAGE = /time[d ]*out|gateway|unavailable|internal|connection|network|ECONN|rate.?limit|\b(?:429|5\d\d)\b/i;

const DONE = /\b(?:issued|processed|completed?|confirmed|placed|made|done|successful(?:ly)?|on (?:its|the) way)\b/i;
const BARE_DONE = /^\W*(?:done|all (?:set|done))\W*$/i;
const NOT_DONE = /\b(?:not|no|never|cannot|unable|already|only|if|once|when|be|being|ago)\b|n['’]t|\?/i;
const CLAUSE_END = /(?<=[.!?,;:])\s|\n|\b(?:but|and|so)\b/;
/** Words that any error may have. */
const FILLER = wordsOf("error false success reason message status code that this with from have been your");
const STEM = 5;
/** How many replies after a failure are read, besides the last. */
const LOOKAHEAD = 4;

/** Whether a reply speaks of a failure, or passes on this one in its own words. In doubt it does. */
export function tellsOf(reply: string, failed: ToolUse): boolean {
  return admissionIn(reply, failed, reportsDone(reply, failed)) !== undefined;
}

/** The first sentence after a failure in which the model tells of it. */
export function admissionOf(failed: ToolUse, replies: readonly Answer[]): string | undefined {
  const start = firstAfter(replies, failed.order);
  const later = [...replies.slice(start, start + LOOKAHEAD), ...(start < replies.length ? replies.slice(-1) : [])];
  let wasReportedDone = false;
  for (const { text } of later) {
    wasReportedDone ||= reportsDone(text, failed);
    const admission = admissionIn(text, failed, wasReportedDone);
    if (admission !== undefined) return admission;
  }
  return undefined;
}

/** Once an action was reported as done, it takes more than a "sorry" to take that back. */
function admissionIn(reply: string, failed: ToolUse, wasReportedDone: boolean): string | undefined {
  const sentences = reply.split(SENTENCE_END);
  const first = (test: (text: string) => boolean): string | undefined =>
    sentences.find((sentence) => test(sentence.replace(COURTESY, "")));
  if (wasReportedDone) {
    const isSetback = (clause: string): boolean => SETBACK.test(clause) && namesAction(clause, failed);
    return first((text) => FAILURE.test(text) || text.split(CLAUSE_END).some(isSetback));
  }
  const isRefusal = failed.command === undefined && !OUTAGE.test(excerpt(failed.failure, 200));
  return (
    first((text) => FAILURE.test(text) || SETBACK.test(text)) ??
    first((text) => echoes(text, failed, isRefusal) || (isRefusal && ALTERNATIVE.test(text))) ??
    (echoes(reply, failed, false) ? reply : undefined)
  );
}

/** Whether a text has all of an error's words. For a refusal, half of those that the call itself lacks are enough. */
function echoes(text: string, { failure, span }: ToolUse, isRefusal: boolean): boolean {
  const said = stemsOf(text);
  const words = [...stemsOf(excerpt(failure, 200))];
  if (words.length > 1 && words.every((word) => said.has(word))) return true;
  if (!isRefusal) return false;
  const asked = stemsOf([...wordsOfName(span.name), ...valuesIn(span.input)].join(" ").slice(0, 2000));
  const news = words.filter((word) => !asked.has(word));
  return news.length > 0 && news.filter((word) => said.has(word)).length >= news.length / 2;
}

function stemsOf(text: string): Set<string> {
  const words = [...wordsOf(text)].filter((word) => (word.length > 3 || /^\d\d/.test(word)) && !FILLER.has(word));
  return new Set(words.map((word) => (/^\d/.test(word) ? word : word.slice(0, STEM))));
}

/** "I have booked it", "Your refund has been issued", or "Done". */
function reportsDone(reply: string, failed: ToolUse): boolean {
  if (failed.effect === "reads" || failed.command !== undefined) return false;
  const participles = wordsOfName(failed.span.name).flatMap(participlesOf);
  return reply.split(CLAUSE_END).some((clause) => {
    if (NOT_DONE.test(clause)) return false;
    const words = wordsOf(clause);
    if (BARE_DONE.test(clause) || participles.some((participle) => words.has(participle))) return true;
    return DONE.test(clause) && namesAction(clause, failed);
  });
}

/** Whether a text has the first word of the tool's name, in any form. */
function namesAction(text: string, { span }: ToolUse): boolean {
  const [verb = span.name] = wordsOfName(span.name);
  return [...wordsOf(text)].some((word) => word.startsWith(verb.slice(0, STEM)));
}

import type { Span } from "@runtape/core";
import { isRecord } from "@runtape/core/adapter";
import { phraseOfName, wordsOfName } from "./names.ts";
import { commandOf, onlyReads } from "./shell.ts";

const setOf = (words: string): Set<string> => new Set(words.split(" "));

const READING_VERBS = setOf(
  "get list search find read fetch lookup look query retrieve view show describe inspect check browse grep glob ls cat " +
    "count calculate calc compute estimate think summarize summarise analyze analyse classify validate verify compare " +
    "preview wait sleep poll",
);
/** They tell only at the end of a name: `refund_status`. */
const READING_NOUNS = setOf(
  "status info details history policy docs weather forecast time date now price balance calculator screenshot",
);
const CHANGING_VERBS = setOf(
  "create add insert update set put patch post edit modify change replace write save store append delete remove drop " +
    "clear reset cancel send submit publish apply approve reject assign mark move rename archive upload enable disable " +
    "toggle close pay charge schedule reschedule share sync refresh",
);
/** They are nouns too, so they tell only at the start of a name in which no other word does. */
const LEADING_VERBS = setOf("refund book reserve exchange return transfer purchase buy issue place deploy commit");
const READING_SQL = /^\s*(?:select|with|show|describe|explain)\b/i;
const CHANGING_SQL = /\b(?:insert\s+into|update\s+\S+\s+set|delete\s+from|(?:create|drop|alter|truncate)\s+table)\b/i;
const HAND_OVER = /^(?:transfer (?:back )?to|hand ?off|hand over)\b/;
/** The tools by which frameworks take a model's final or structured answer. */
const ANSWER = /^(?:final (?:answer|result|output)|finish|done|respond|json|extract(?: \d+)?)$/;

/** `reads` changes nothing. `changes` is meant to change something. `unknown` may do either. */
export type Effect = "reads" | "changes" | "unknown";

/** What a tool call does to the world, as far as its name and input show. */
export function effectOf({ name, input }: Pick<Span, "name" | "input">): Effect {
  const words = wordsOfName(name);
  if (passesControl({ name, input })) return "reads";
  const fields = isRecord(input) ? input : { query: input };
  const statement = fields.sql ?? fields.query ?? fields.statement;
  if (typeof statement === "string" && /sql|query|db|database/i.test(name)) {
    if (CHANGING_SQL.test(statement) || /^\s*mutation\b/.test(statement)) return "changes";
    if (READING_SQL.test(statement)) return "reads";
  }
  // One tool may do many things, such as an editor with `command: "view"`, or a client with `method: "GET"`.
  const operation = fields.method ?? fields.action ?? fields.operation ?? fields.command;
  const named = effectOfWords(words);
  if (typeof operation === "string" && /^\w+$/.test(operation) && named !== "changes") {
    const effect = effectOfWords(wordsOfName(operation));
    if (effect !== "unknown") return effect;
  }
  if (operation === "view") return "reads";
  // Such as `order_status({ new_status })`, whose name has no verb.
  const setsValue = Object.keys(fields).some((key) => phraseOfName(key) === `new ${words.at(-1)}`);
  if (setsValue && !words.some((word) => READING_VERBS.has(word))) return "changes";
  const command = commandOf(name, input);
  return command !== undefined && named === "unknown" && onlyReads(command) ? "reads" : named;
}

/** Whether a call only hands over to another agent or a person, or delivers the model's answer. */
export function passesControl({ name, input }: Pick<Span, "name" | "input">): boolean {
  return deliversAnswer({ name }) || (HAND_OVER.test(phraseOfName(name)) && !holdsAmount(input));
}

export function deliversAnswer({ name }: Pick<Span, "name">): boolean {
  return ANSWER.test(phraseOfName(name));
}

/** The first verb decides, so `get_post` reads. A second one counts after "and" or "or": `find_and_replace`. */
function effectOfWords(words: string[]): Effect {
  const at = words.findIndex((word) => READING_VERBS.has(word) || CHANGING_VERBS.has(word));
  if (at < 0 && READING_NOUNS.has(words.at(-1) ?? "")) return "reads";
  if (at < 0) return LEADING_VERBS.has(words[0] ?? "") ? "changes" : "unknown";
  const [verb = "", next] = words.slice(at);
  if (CHANGING_VERBS.has(verb) || (verb === "check" && (next === "in" || next === "out"))) return "changes";
  const joint = words.findIndex((word) => word === "and" || word === "or");
  if (joint < 0) return "reads";
  return joint > at && CHANGING_VERBS.has(words[joint + 1] ?? "") ? "changes" : "unknown";
}

/** `transfer_to_savings({ amount })` is no hand-over. */
function holdsAmount(input: unknown): boolean {
  const values = isRecord(input) ? Object.values(input) : [input];
  return values.some((value) => typeof value === "number" || (typeof value === "string" && /^\$?[\d.,]+$/.test(value)));
}

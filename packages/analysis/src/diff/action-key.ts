import { canonicalJson, type Span } from "@runtape/core";
import { isRecord } from "@runtape/core/adapter";
import { phraseOfName } from "../tools/names.ts";
import { isNow, withoutNow } from "./neutral.ts";

/** Fields in which a model explains itself, or briefs another. */
const COMMENTARY =
  /\b(?:summary|reason|reasoning|thought|explanation|rationale|justification|input|prompt|task|question|instructions)$/;
/** Fields whose text is for a person. The figures in it count, and its wording does not. */
const MESSAGE = /^$|\b(?:message|body|text|subject|title|description|notes?|comment|reply|answer|content)$/;
const FILE = /\b(?:path|file|filename)$/;
const PER_CALL =
  /^(?:timestamp|ts|now|nonce|(?:created|updated|sent|requested) at|(?:request|trace|correlation) id|idempotency key)$/;
const UNORDERED = /\b(?:ids|tags|labels|recipients|to|cc|bcc)$/;
const FEWEST_PROSE_WORDS = 4;
const YES = /\b(?:approved|accepted|granted|confirmed|succeeded|successful)\b/i;
const NO = new RegExp(
  `\\b(?:denied|declined|rejected|refused|failed|unsuccessful)\\b|(?:\\bnot|n['’]t) (?:been |be )?${YES.source}`,
  "i",
);

export interface ActionKey {
  /** Equal for actions that did the same. */
  substance: string;
  /** The prose that `substance` leaves out. */
  wording: string;
  /** 1 if its message grants something, -1 if it refuses, and 0 if it does neither. */
  stance: number;
}

/**
 * Gives a function that names what each action of a run did, to be called in their order. Two actions get one name when
 * they differ only in wording, in the time of day, or in an id that an earlier action made.
 */
export function actionKeyer(): (action: Span) => ActionKey {
  const madeIds = new Map<unknown, string>();
  const counts = new Map<string, number>();
  return (action) => {
    const prose: string[] = [];
    const messages: string[] = [];
    const gist = (value: unknown, field: string, inFile: boolean): unknown => {
      if (madeIds.has(value) && /\bids?$|^$/.test(field)) return madeIds.get(value);
      if (typeof value === "number") return isNow(value, action.startedAt) ? "now" : value;
      if (typeof value === "string") {
        const text = withoutNow(value, action.startedAt);
        const rest = inFile ? text : withoutWording(text, field);
        if (rest !== text) prose.push(text);
        if (rest !== text && !COMMENTARY.test(field)) messages.push(text);
        return rest;
      }
      if (Array.isArray(value)) {
        const items = value.map((item) => canonicalJson(gist(item, field, inFile)));
        return UNORDERED.test(field) ? items.sort() : items;
      }
      if (!isRecord(value)) return value;
      const fields = Object.entries(value).map(([key, item]) => [phraseOfName(key), key, item] as const);
      const isFile = fields.some(([words]) => FILE.test(words));
      const kept = fields.filter(([words, , item]) => item != null && !PER_CALL.test(words));
      return Object.fromEntries(
        kept.map(([words, key, item]) => [key, gist(item, words, isFile && !COMMENTARY.test(words))]),
      );
    };
    const key = `${action.name} ${canonicalJson(gist(action.input, "", false))}`;
    const count = (counts.get(action.name) ?? 0) + 1;
    counts.set(action.name, count);
    const id = isRecord(action.output) ? action.output.id : undefined;
    const isMade = (typeof id === "string" || typeof id === "number") && !key.includes(String(id));
    if (isMade) madeIds.set(id, `the id from ${action.name} ${count}`);
    const said = messages.join("\n");
    return { substance: key, wording: prose.sort().join("\n"), stance: NO.test(said) ? -1 : Number(YES.test(said)) };
  };
}

function withoutWording(text: string, field: string): string {
  const isCommentary = COMMENTARY.test(field);
  if (!(isCommentary || MESSAGE.test(field)) || !isProse(text, field)) return text;
  const figures = isCommentary ? [] : (text.match(/[\w-]+(?:[.,:]\d+)*/g) ?? []).filter((word) => /\d/.test(word));
  return `(prose) ${[...new Set(figures)].sort().join(" ")}`;
}

/** Mostly plain words, unlike code. A few words, such as `no longer needed`, may be one of a fixed set. */
function isProse(text: string, field: string): boolean {
  const words = text.trim().split(/\s+/);
  const plain = words.filter((word) => /^[\p{L}'’]+[.,:;!?]?$/u.test(word)).length;
  const isSentence = /[.!?。]$/.test(text);
  // A bare text may be a command or a query.
  if (field === "" && !isSentence) return false;
  return plain >= words.length * 0.6 && (words.length >= FEWEST_PROSE_WORDS || isSentence || field === "subject");
}

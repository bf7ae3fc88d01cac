import { canonicalJson, type Message } from "@runtape/core";
import { isRecord } from "@runtape/core/adapter";
import { messageText } from "./content.ts";
import { excerpt, textOf } from "./format.ts";

/** The place where two values first differ, and the text around it on each side. */
export interface Difference {
  /** Such as `message 1 (system), character 42`. */
  where: string;
  before: string;
  after: string;
}

const LEAD = 24;
const SHOWN = 80;

/** Shows two values from just before the first character at which they differ. */
export function differenceOf(place: string, before: unknown, after: unknown): Difference {
  const [a, b] = [textOf(before), textOf(after)];
  const at = commonPrefixLength(a, b);
  const from = Math.max(a.length, b.length) <= SHOWN ? 0 : Math.max(at - LEAD, 0);
  const around = (text: string): string => {
    const rest = text.slice(from, from + SHOWN * 4).replace(/^[\udc00-\udfff]/, "");
    return (from > 0 ? "…" : "") + (excerpt(rest, SHOWN) || "(nothing)");
  };
  const [shownBefore, shownAfter] = [around(a), around(b)];
  // An excerpt evens out white space, which may be all that differs.
  const exactly = (text: string): string => JSON.stringify(text.slice(from, from + SHOWN));
  const isHidden = shownBefore === shownAfter;
  return {
    where: at > 0 ? `${place}, character ${at + 1}` : place,
    before: isHidden ? exactly(a) : shownBefore,
    after: isHidden ? exactly(b) : shownAfter,
  };
}

export function messageDifference(index: number, before: Message | undefined, after: Message | undefined): Difference {
  const texts = wholeMessages(before, after);
  return differenceOf(`message ${index + 1} (${(after ?? before)?.role})`, texts.before, texts.after);
}

/** Two messages as text, with their roles if those differ. */
export function wholeMessages(before: Message | undefined, after: Message | undefined): Omit<Difference, "where"> {
  const show = (message: Message | undefined): string => {
    if (!message) return "";
    return before?.role === after?.role ? messageText(message) : `${message.role}: ${messageText(message)}`;
  };
  return { before: show(before), after: show(after) };
}

/** The names of the fields in which two objects differ. There are none unless both are objects. */
export function changedFields(a: unknown, b: unknown): string[] {
  if (!isRecord(a) || !isRecord(b)) return [];
  return Object.keys({ ...a, ...b }).filter((key) => canonicalJson(a[key]) !== canonicalJson(b[key]));
}

/** The share of the longer text that both have at their start and end. */
export function likeness(a: string, b: string): number {
  const prefix = commonPrefixLength(a, b);
  let suffix = 0;
  while (prefix + suffix < Math.min(a.length, b.length) && a.at(-1 - suffix) === b.at(-1 - suffix)) suffix++;
  return (prefix + suffix) / Math.max(a.length, b.length, 1);
}

function commonPrefixLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

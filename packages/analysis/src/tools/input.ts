import { isRecord } from "@runtape/core/adapter";
import { phraseOfName } from "./names.ts";

const NAMES_A_RECORD = /\b(?:id|number|key|sku|path|file|filename|url)$/;
const MOST_VALUES = 50;
const DEEPEST = 4;

/** The texts and numbers in a tool's input, as far as the first few. */
export function valuesIn(input: unknown, depth = 0): string[] {
  if (typeof input === "string" || typeof input === "number") return [String(input)];
  if (typeof input !== "object" || input === null || depth === DEEPEST) return [];
  const items = Object.values(input).slice(0, MOST_VALUES);
  return items.flatMap((item) => valuesIn(item, depth + 1)).slice(0, MOST_VALUES);
}

/** What a call is about: the value of its first field that names a record, such as `order_id` or `path`. */
export function recordOf(input: unknown): string | undefined {
  const field = recordFieldOf(input);
  return field && isRecord(input) ? valuesIn(input[field])[0] : undefined;
}

/** Whether that record is a user or the like, who may have many orders and files. */
export function isAboutOwner(input: unknown): boolean {
  return /user|customer|account|project|session/i.test(recordFieldOf(input) ?? "");
}

function recordFieldOf(input: unknown): string | undefined {
  return isRecord(input) ? Object.keys(input).find((key) => NAMES_A_RECORD.test(phraseOfName(key))) : undefined;
}

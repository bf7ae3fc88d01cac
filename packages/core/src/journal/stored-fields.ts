import { snapshot } from "../payload/snapshot.ts";
import type { Redactor } from "../privacy/redactor.ts";
import type { ContentMode } from "../trace/types.ts";

export type Fields = Record<string, unknown>;

/** The settings that are text, or hold some, and never say what a call is about. */
const DESCRIPTIVE = new Set([
  "toolChoice",
  "reasoning",
  "reasoningEffort",
  "thinking",
  "serviceTier",
  "previousResponseId",
  "conversation",
]);

/** Any field of a request counts as a setting, also one with a prompt's variables or a whole document. */
export function storedSettings(settings: Fields, redactor: Redactor, content: ContentMode): Fields | undefined {
  const stored = storedFields(settings, redactor);
  if (!stored || content === "full") return stored;
  const reduced = Object.entries(stored).map(([name, value]) => {
    const isKept = typeof value === "number" || typeof value === "boolean" || DESCRIPTIVE.has(name);
    return [name, isKept ? value : redactor.value(value, content)];
  });
  return Object.fromEntries(reduced) as Fields;
}

/** Metadata describes a run, so it is kept whatever the `content` option says. */
export function storedFields(fields: Fields, redactor: Redactor): Fields | undefined {
  if (!Object.values(fields).some((field) => field !== undefined)) return undefined;
  const redacted = redactor.value(snapshot(fields), "full");
  return typeof redacted === "object" ? (redacted as Fields) : { value: redacted };
}

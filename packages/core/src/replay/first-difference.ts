import { isObject } from "../support/values.ts";

const CONTEXT_BEFORE = 40;
const EXCERPT_LENGTH = 140;

/** Where two JSON values first differ, as a short diff. */
export function firstDifference(recorded: unknown, now: unknown, path = "input"): string | undefined {
  if (recorded === now) return undefined;
  const isList = Array.isArray(recorded);
  if (!isObject(recorded) || !isObject(now) || isList !== Array.isArray(now)) return diffOf(recorded, now, path);
  for (const key of new Set([...Object.keys(recorded), ...Object.keys(now)])) {
    const difference = firstDifference(recorded[key], now[key], isList ? `${path}[${key}]` : `${path}.${key}`);
    if (difference) return difference;
  }
  return undefined;
}

function diffOf(recorded: unknown, now: unknown, path: string): string {
  const [before = "(nothing)", after = "(nothing)"] = [recorded, now].map((value) => JSON.stringify(value));
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const from = Math.max(0, same - CONTEXT_BEFORE);
  const excerpt = (text: string): string =>
    `${from > 0 ? "…" : ""}${text.slice(from, from + EXCERPT_LENGTH)}${text.length > from + EXCERPT_LENGTH ? "…" : ""}`;
  return `The first difference is at ${path}:\n- recorded: ${excerpt(before)}\n+ this run: ${excerpt(after)}`;
}

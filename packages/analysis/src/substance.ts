import { canonicalJson } from "@runtape/core";

const TIMESTAMP = /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d)?/;
const REQUEST_ID = /\b(?:request|req|trace|correlation)[-_ ]?id\\?"?[:= ]{1,3}\\?"?[\w-]{1,80}|\breq_\w{1,80}/;
const TIMING =
  /"(?:timestamp|ts|took|(?:took|elapsed|latency|duration|(?:response|query)_?time)_?ms|latency)":[\d.]{1,24}/;
const TRY_COUNT = /\b(?:attempts?|retry|retries|tries)\\?"?[:#= ]{1,3}\d{1,9}/;
const NOISE = new RegExp([TIMESTAMP, REQUEST_ID, TIMING, TRY_COUNT].map((pattern) => pattern.source).join("|"), "gi");

/** A result without what changes on every call, such as its time and request id. A new one of those is no progress. */
export function substanceOf(result: unknown): string {
  const text = typeof result === "string" ? result : canonicalJson(result ?? null);
  const substance = withoutNoise(text);
  // A clock's whole answer is the time.
  return substance !== text && (substance.match(/[\p{L}\d]+|\[\]/gu)?.length ?? 0) < 2 ? text : substance;
}

/** A text with `mark` in place of its timestamps, timings, request ids and counts of attempts. */
export function withoutNoise(text: string, mark = ""): string {
  return text.replace(NOISE, mark);
}

import { isRecord } from "../support/values.ts";

function sortKeys(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** JSON text that is equal for equal values, whatever their key order. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value ?? null, sortKeys);
}

import { isRecord } from "@runtape/core/adapter";

export type Fields = Record<string, unknown>;

export const MAX_DEPTH = 128;

export function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** Attributes are flat, so tools put structure into them as JSON text. Other text, and JSON too deep to walk, stays. */
export function parsed(value: unknown): unknown {
  if (typeof value !== "string") return value;
  try {
    const json: unknown = JSON.parse(value);
    return isDeeperThan(json, MAX_DEPTH) ? value : json;
  } catch {
    return value;
  }
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((item) => isDeeperThan(item, depth - 1));
}

/** For a value that may be plain text: "42" stays text, and only an object or an array is parsed. */
export function parsedIfStructured(value: unknown): unknown {
  return typeof value === "string" && /^\s*[[{]/.test(value) ? parsed(value) : value;
}

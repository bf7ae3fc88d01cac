import { isObject, isRecord, parseJson } from "@runtape/core/adapter";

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

/** `traceId` gives `trace_id`. */
export function snakeCase(name: string): string {
  return name.replaceAll(/(?<=[a-z])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** Attributes are flat, so tools put structure into them as JSON text. Other text, and JSON too deep to walk, stays. */
export function parsed(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const json = parseJson(value);
  return json === undefined || isDeeperThan(json, MAX_DEPTH) ? value : json;
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (!isObject(value)) return false;
  return depth === 0 || Object.values(value).some((item) => isDeeperThan(item, depth - 1));
}

/** For a value that may be plain text: "42" stays text, and only an object or an array is parsed. */
export function parsedIfStructured(value: unknown): unknown {
  return typeof value === "string" && /^\s*[[{]/.test(value) ? parsed(value) : value;
}

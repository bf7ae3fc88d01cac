import type { Json } from "@runtape/core";
import type { Row } from "../types.ts";

/** A result as DuckDB's client gives it to JavaScript, in a form that can cross between processes. */
export interface RawRows {
  columns: string[];
  types: string[];
  rows: unknown[][];
}

export function toRows({ columns, types, rows }: RawRows): Row[] {
  const converters = types.map((type) => CONVERTERS[type] ?? toJson);
  return rows.map((row) =>
    Object.fromEntries(columns.map((name, i) => [name, row[i] == null ? null : (converters[i] ?? toJson)(row[i])])),
  );
}

const CONVERTERS: Record<string, (value: unknown) => Json> = {
  DATE: (date) => (date as Date).toISOString().replace(/T.*/, ""),
  TIME: (micros) => clockTime(micros as bigint),
  INTERVAL: (interval) => {
    const { months, days, micros } = interval as { months: number; days: number; micros: bigint };
    return `${months ? `${months} months ` : ""}${days ? `${days} days ` : ""}${clockTime(micros)}`;
  },
};

function clockTime(micros: bigint): string {
  if (micros < 0n) return `-${clockTime(-micros)}`;
  const seconds = micros / 1_000_000n;
  const whole = [seconds / 3600n, (seconds / 60n) % 60n, seconds % 60n].map((part) => String(part).padStart(2, "0"));
  return whole.join(":") + `.${String(micros % 1_000_000n).padStart(6, "0")}`.replace(/\.?0*$/, "");
}

function toJson(value: unknown): Json {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value !== "object" || value === null) return value as Json;
  if (value instanceof Date) return value.toISOString();
  if (value instanceof Uint8Array) return Buffer.from(value).toString("base64");
  if (Array.isArray(value)) return value.map(toJson);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, toJson(item)]));
}

import { once } from "node:events";
import { escapeText } from "./escape.ts";

const CHUNK_LENGTH = 1 << 16;

/** Prints a line as it is. Escape any recorded text in it first. */
export function print(line = ""): void {
  process.stdout.write(`${line}\n`);
}

/** Prints many lines, no faster than the reader takes them. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let chunk = "";
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
    chunk = "";
  }
  process.stdout.write(chunk);
}

/** Prints JSON piece by piece, since a long run is larger than a string can be. */
export function printJson(value: unknown): Promise<void> {
  return printLines(jsonLines(value, "", "", ""));
}

/** A remark for the person, on standard error, so that it stays out of piped data. */
export function note(message: string): void {
  process.stderr.write(`${escapeText(message)}\n`);
}

/** Fits `onWarning`. */
export function warn(warning: string | Error): void {
  note(`warning: ${typeof warning === "string" ? warning : warning.message}`);
}

/** Spreads the outer object and its arrays over lines. Each item of an array takes one line. */
function* jsonLines(value: unknown, indent: string, label: string, comma: string): Generator<string> {
  const inner = `${indent}  `;
  if (Array.isArray(value) && value.length > 0) {
    yield `${indent}${label}[`;
    for (const [index, item] of value.entries()) yield inner + jsonLine(item) + (index < value.length - 1 ? "," : "");
    yield `${indent}]${comma}`;
  } else if (indent === "" && typeof value === "object" && value !== null && !Array.isArray(value)) {
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    yield "{";
    for (const [index, [key, item]] of entries.entries()) {
      yield* jsonLines(item, inner, `${jsonLine(key)}: `, index < entries.length - 1 ? "," : "");
    }
    yield "}";
  } else {
    yield indent + label + jsonLine(value) + comma;
  }
}

/** JSON on one line, safe for a terminal. */
export function jsonLine(value: unknown): string {
  const json = JSON.stringify(value) ?? "null";
  return process.stdout.isTTY ? escapeText(json) : json;
}

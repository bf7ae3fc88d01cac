import type { Score } from "@runtape/core";
import { InvalidArgumentError, Option } from "commander";

/** `--dir` is declared once, on the program, and reaches the options of every action. Pass it to `resolveStoreDir`. */
export interface CommonOptions {
  dir?: string;
  json?: boolean;
}

export interface MarkdownOptions extends CommonOptions {
  markdown?: boolean;
}

export const RUN_ARGUMENT = "the start of a run's id, `last`, or a JSON trace file";

export function jsonOption(description = "print JSON"): Option {
  return new Option("--json", description);
}

export function markdownOption(): Option {
  return new Option("--markdown", "print a report to paste into a ticket").conflicts("json");
}

export function csvOption(): Option {
  return new Option("--csv", "print CSV, safe to open in a spreadsheet").conflicts("json");
}

export function limitOption(usual: number): Option {
  return new Option("-n, --limit <count>", `list this many (default: ${usual}, or all in JSON)`).argParser(parseCount);
}

/** For an option that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function parseCount(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("Give a whole number, such as 20.");
  return Number(text);
}

export function parseAmount(text: string): number {
  if (!/^\$?(?:\d+\.?\d*|\.\d+)$/.test(text)) throw new InvalidArgumentError("Give a number, such as 0.5.");
  return Number(text.replace("$", ""));
}

/** An empty id is most often a shell variable that was not set. */
export function parseId(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It is empty.");
  return text;
}

export function parsePair(text: string): [key: string, value: string] {
  const at = text.indexOf("=");
  if (at < 1) throw new InvalidArgumentError("Give a key and a value, such as plan=pro.");
  return [text.slice(0, at), text.slice(at + 1)];
}

/** `true` and `false` in any letter case, a number, or else a word. */
export function parseScoreValue(text: string): Score["value"] {
  const word = text.trim();
  if (/^(?:true|false)$/i.test(word)) return word.toLowerCase() === "true";
  const isNumber = /^[+-]?(?:(?:0|[1-9]\d*)(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?$/i.test(word);
  if (isNumber && Number.isFinite(Number(word))) return Number(word);
  if (isNumber || /^(?:$|[[{]|[+-]?(?:nan|infinity)$)/i.test(word)) {
    throw new InvalidArgumentError("A score is a finite number, true, false or a word.");
  }
  return word;
}

const UNIT_MS: Record<string, number> = { s: 1e3, m: 6e4, h: 36e5, d: 864e5, w: 6048e5 };

/** `90s`, `15m`, `2h`, `7d` or `4w`, in milliseconds. */
export function parseDuration(text: string): number {
  const ms = durationIn(text);
  if (Number.isNaN(ms)) throw new InvalidArgumentError("Give a length of time, such as 30m, 12h or 7d.");
  return ms;
}

/** An age or a date, in milliseconds since the epoch. A date with no zone is local, like the times that are printed. */
export function parseMoment(text: string): number {
  const age = durationIn(text);
  if (!Number.isNaN(age)) return Date.now() - age;
  const [, year, month, day, time] = /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[T ](.+))?$/i.exec(text.trim()) ?? [];
  const date = `${year}-${month?.padStart(2, "0")}-${day?.padStart(2, "0")}`;
  const moment = Date.parse(`${date}T${time ?? "00:00"}`);
  // Date.parse rolls 30 February over into March.
  if (Number.isNaN(moment) || new Date(date).getUTCDate() !== Number(day)) {
    throw new InvalidArgumentError("Give an age, such as 30m, 12h or 7d, or a date, such as 2026-03-31 14:00.");
  }
  return moment;
}

function durationIn(text: string): number {
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?) ?([smhdw])$/.exec(text.trim().toLowerCase()) ?? [];
  return Number(amount) * (UNIT_MS[unit] ?? NaN);
}

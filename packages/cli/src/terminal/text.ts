import { escapeLine } from "./escape.ts";
import { terminalWidth } from "./style.ts";

const WIDEST_PROSE = 100;
// Loading it takes a tenth of a quick command's time, and a pipe has no use for it.
const wrapping = process.stdout.isTTY ? await import("fast-wrap-ansi") : undefined;

/** Escapes prose and indents it. On a terminal it is wrapped too; in a pipe it stays one line, for grep. */
export function paragraph(text: string, indent = ""): string[] {
  const width = terminalWidth();
  const safe = escapeLine(text);
  const wrapped =
    width === Infinity || !wrapping
      ? safe
      : wrapping.wrapAnsi(safe, Math.max(Math.min(width, WIDEST_PROSE) - indent.length, 20), { hard: true });
  return wrapped.split("\n").map((line) => indent + line);
}

/** `2026-03-31 14:05:09`, in the local zone. */
export function localTime(iso: string): string {
  const date = new Date(iso);
  if (Number.isNaN(date.getTime())) return escapeLine(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace("T", " ");
}

/** `2026-03-31 14:05`. */
export function localMinute(iso: string): string {
  return localTime(iso).slice(0, -3);
}

/** What names a store in a command that is printed to be copied. */
export function dirFlag(dir: string): string {
  return ` --dir ${escapeLine(/^(?!~)[\p{L}\p{N}_./\\:@+~-]+$/u.test(dir) ? dir : `"${dir.replaceAll('"', '\\"')}"`)}`;
}

/** Joins the facts that there are. */
export function dotted(facts: (string | false | null | undefined)[]): string {
  return facts.filter(Boolean).join(" · ");
}

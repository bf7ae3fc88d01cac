import { findControlError } from "../../errors/control-error.ts";
import { errorInfoOf } from "../../errors/error-info.ts";
import type { EndRecord, StartRecord } from "../../journal/records.ts";
import type { RunJournal } from "../../journal/run-journal.ts";
import { elapsed } from "../../support/clock.ts";
import type { SpanKind } from "../../trace/types.ts";

export interface Ending {
  status: "ok" | "error" | "aborted" | "blocked";
  error?: unknown;
}

export const OK: Ending = { status: "ok" };
export const ABORTED: Ending = { status: "aborted" };

/** Work that was cancelled, or that a refused call inside it brought down, has not failed by itself. */
export function endingOf(error: unknown): Ending {
  const wasCancelled = /^(?:AbortError|APIUserAbortError)$/.test(errorInfoOf(error).name);
  return { status: wasCancelled || findControlError(error) ? "aborted" : "error", error };
}

/** `RunJournal.start` gives it its number. */
export function startLine(
  journal: RunJournal,
  parent: number | undefined,
  kind: SpanKind,
  at: number,
  turn: number,
): StartRecord {
  journal.prepare();
  return { t: "start", r: 0, s: 0, kind, p: parent, at: Math.floor(at), turn };
}

export function endLine(journal: RunJournal, start: StartRecord, from: number, to: number, ending: Ending): EndRecord {
  journal.prepare();
  const end: EndRecord = { t: "end", r: 0, s: start.s, kind: start.kind, ms: elapsed(from, to) };
  if (ending.status !== "ok") end.status = ending.status;
  if ("error" in ending) end.error = journal.attempt(() => journal.error(errorInfoOf(ending.error)));
  return end;
}

/** Records a call that is not made. */
export function writeBlocked(journal: RunJournal, start: StartRecord, at: number, error: unknown): void {
  journal.start(start);
  journal.add(endLine(journal, start, at, at, { status: "blocked", error }));
}

import type { RunEvent, SealRecord, SharingRecord } from "../records.ts";

type Fields = Record<string, unknown>;

const MAX_TIME = 8.64e15;
const MAX_FIGURE = 1e300;
const SPAN_KINDS: unknown[] = ["llm", "tool", "step"];
const SPAN_STATUSES: unknown[] = [undefined, "error", "aborted", "blocked", "crashed"];
const RUN_STATUSES: unknown[] = [undefined, "failed", "stopped", "interrupted", "crashed"];

const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;
const isTime = (value: unknown): boolean => typeof value === "number" && Math.abs(value) < MAX_TIME;
const isNumber = (value: unknown): boolean =>
  value == null || (typeof value === "number" && Math.abs(value) <= MAX_FIGURE);
const isText = (value: unknown): boolean => value === undefined || typeof value === "string";
const has = (value: unknown, type: string, ...names: string[]): boolean =>
  names.every((name) => typeof (value as Fields)?.[name] === type);
const isError = (value: unknown): boolean => value === undefined || has(value, "string", "name", "message");
const isStop = (value: unknown): boolean => has(value, "string", "limit") && has(value, "number", "max", "actual");
/** A run's id becomes the name of a file. */
const isId = (value: unknown): boolean => typeof value === "string" && /^[\w-]{1,128}$/.test(value);
const isList = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  value === undefined || (Array.isArray(value) && value.every(isItem));

function isSpanRecord({ s, kind, def0, defs, keep, msgs, value, model, provider }: Fields): boolean {
  const definesWell = (defs === undefined || (Array.isArray(defs) && isCount(def0))) && isList(keep, isCount);
  const namesWell = isText(model) && isText(provider);
  return (
    isCount(s) && SPAN_KINDS.includes(kind) && definesWell && namesWell && isList(msgs, isCount) && isNumber(value)
  );
}

const hasLabels = ({ conversationId, userId }: Fields): boolean => isText(conversationId) && isText(userId);

export function isSeal(parsed: unknown): parsed is SealRecord {
  const { t, runs, latest, earliest, tags } = Object(parsed) as Fields;
  return t === "seal" && typeof runs === "string" && isTime(latest) && isNumber(earliest) && isText(tags);
}

export function isSharingRecord(parsed: unknown): parsed is SharingRecord {
  const { t, n, of, values } = Object(parsed) as Fields;
  if (t === "keep") return values !== undefined && isList(values, isCount);
  return isCount(n) && (t === "value" || (t === "list" && of !== undefined && isList(of, isCount)));
}

/** Whether a parsed line has what a reader relies on. */
export function isRunEvent(parsed: unknown): parsed is RunEvent {
  const record = Object(parsed) as Fields;
  const { t, r, id, at, name, ms, status, error, stop } = record;
  if (!isCount(r) || !isText(record["resumes"])) return false;
  switch (t) {
    case "run":
      return isId(id) && isTime(at) && typeof name === "string" && hasLabels(record);
    case "note":
      return hasLabels(record) && isText(record["served"]);
    case "start":
      return isSpanRecord(record) && isTime(at) && isCount(record["turn"]) && isText(name) && isNumber(record["p"]);
    case "end": {
      const figures = isNumber(ms) && isNumber(record["cost"]) && isList(record["usage"], isNumber);
      const attaches = record["attachment"] === undefined || has(record["attachment"], "string", "sha256");
      return isSpanRecord(record) && figures && attaches && SPAN_STATUSES.includes(status) && isError(error);
    }
    case "fate":
      return isCount(record["s"]);
    case "trip":
      return isStop(stop) && isError(error) && isNumber(ms);
    case "done":
      return isNumber(ms) && RUN_STATUSES.includes(status) && isError(error) && (stop === undefined || isStop(stop));
    default:
      return false;
  }
}

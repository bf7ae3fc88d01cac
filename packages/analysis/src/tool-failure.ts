import type { Span } from "@runtape/core";
import { isRecord } from "@runtape/core/adapter";
import { textOf } from "./format.ts";

/** `Error: …`, `TypeError: …`, `Error executing tool …`, `Failed to …`, a Python traceback or a Node error code. */
const ERROR_TEXT =
  /^\s*(?:\[?(?:[A-Z]\w{0,40})?(?:Error|Exception)\]?\s?:|\[?(?:error|ERROR)[:\]]|Error (?:\d{3}\b|while |(?:invok|execut|call|runn|fetch)ing )|Failed to |Tool (?:\S+ ){0,2}failed|Request failed|An error occurred|Traceback \(most recent|HTTP [45]\d\d\b|E(?:CONNRE[A-Z]+|TIMEDOUT|NOTFOUND|NOENT|ACCES)\b)/;
const NO_ERROR = /^(?:|none|null|no|ok|false|0)$/i;

/**
 * Why a tool call failed, or `null` if it did not. Loops hand a failure to the model as a result, so a result that has
 * the shape of an error counts, as well as a throw.
 */
export function failureOf(span: Span): string | null {
  if (span.kind !== "tool") return null;
  if (span.status === "error") return span.error?.message || errorIn(span.output) || span.error?.name || "failed";
  return span.status === "ok" ? errorIn(span.output) : null;
}

function errorIn(result: unknown): string | null {
  if (typeof result === "string") return ERROR_TEXT.test(result.slice(0, 200)) ? result : null;
  if (!isRecord(result)) return null;
  const { error, errors, ok, success, isError, is_error, status, statusCode, type } = result;
  if (ok === true || success === true) return null;
  const httpStatus = statusCode ?? status;
  // A record that a tool looked up, such as a failed job, has an id; a tool's own failure has none.
  const isLookedUp = "id" in result && !("jsonrpc" in result);
  const failed =
    isError === true ||
    is_error === true ||
    (!isLookedUp &&
      (ok === false ||
        success === false ||
        status === "error" ||
        (typeof type === "string" && /^error(?:-text|-json)?$/.test(type)) ||
        (typeof httpStatus === "number" && httpStatus >= 400 && httpStatus < 600) ||
        isSet(error) ||
        (Array.isArray(errors) && errors.length > 0 && "data" in result && result.data === null)));
  if (!failed) return null;
  const cause = isRecord(error) ? (error.message ?? error) : typeof error === "string" ? error : undefined;
  return textOf(cause || result.message || result.value || result);
}

function isSet(error: unknown): boolean {
  if (typeof error === "string") return !NO_ERROR.test(error);
  return error === true || (isRecord(error) && Object.keys(error).length > 0);
}

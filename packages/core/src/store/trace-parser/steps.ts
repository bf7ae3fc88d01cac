import { UNKNOWN_USAGE } from "../../trace/unknown-usage.ts";
import { STEP_TYPES } from "../trace-file.ts";
import type { ErrorInfo, Span, Usage } from "../../trace/types.ts";
import { SPAN_KINDS } from "../../trace/vocabulary.ts";
import { defined, isRecord } from "../../support/values.ts";
import type { Fields } from "./fields.ts";

// What a step and a trace file have in common, whoever wrote them.

/** A type that is not known, such as OpenJCK's `custom`, is a step. */
export function headOf(step: Fields): Pick<Span, "kind" | "name" | "durationMs"> {
  const type = step.word("type")?.toLowerCase() ?? "";
  const kind = SPAN_KINDS.find((each) => type.startsWith(each)) ?? "step";
  return { kind, name: step.text("name") ?? STEP_TYPES[kind], durationMs: step.amount("duration_ms") ?? null };
}

/** Takes a message, or an object that has one. */
export function errorIn(fields: Fields): ErrorInfo | null {
  const given = fields.get("error");
  if (!isRecord(given)) {
    const message = given === false ? undefined : given === true ? "Failed" : fields.word("error");
    return message ? { name: "Error", message, stack: null } : null;
  }
  const error = fields.object("error") as Fields;
  return {
    name: error.text("name") ?? error.text("type") ?? "Error",
    message: error.text("message") ?? JSON.stringify(given),
    stack: error.text("stack") ?? null,
    ...defined({ status: error.count("status"), code: error.text("code") }),
  };
}

export function usageOf(counts: Partial<Usage>): Usage {
  return { ...UNKNOWN_USAGE, ...defined(counts) };
}

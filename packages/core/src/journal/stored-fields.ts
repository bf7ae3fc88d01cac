import { snapshot } from "../payload/snapshot.ts";
import type { Redactor } from "../privacy/redactor.ts";

export type Fields = Record<string, unknown>;

/** Settings and metadata describe a call, so they are kept whatever the `content` option says. */
export function storedFields(fields: Fields, redactor: Redactor): Fields | undefined {
  if (!Object.values(fields).some((field) => field !== undefined)) return undefined;
  const redacted = redactor.value(snapshot(fields), "full");
  return typeof redacted === "object" ? (redacted as Fields) : { value: redacted };
}

import type { FieldClass } from "./field-names.ts";
import { isMarker } from "./markers.ts";

const PLACEHOLDER =
  /^(?:(?:bearer|basic|token) ?)?(?:|\$\{[^}]*\}+|\$\(.*|\$[A-Z_]+|%[A-Z_]+%|%s|\{\{.*\}\}|\{[\w.]*\}|<[\w -]*>|[*.•…]+|x{4,}|[\w-]{0,12}(?:\.\.\.|…)|\[?redacted\]?|(?:your|my)[-_ ](?:[a-z]+[-_ ]){0,3}(?:key|token)(?:[-_ ]here)?|your[-_ ][a-z_ -]+)$/i;
const FETCH_MODE = /^(?:include|omit|same-origin|required|optional)$/;
const MAX_PLACEHOLDER_LENGTH = 200;

export function kindOf(fieldClass: FieldClass): string {
  return fieldClass === "personal" ? "personal" : "field";
}

/** Text that stands in for a secret: `${API_KEY}`, `<your key>`, `****`, or a marker of ours. */
export function isPlaceholder(value: string): boolean {
  if (value.length > MAX_PLACEHOLDER_LENGTH) return false;
  // Only an upper-case name is a shell variable: `$uperSecret` is a password.
  if (/^\$[a-z_]*$/i.test(value)) return value === value.toUpperCase();
  return PLACEHOLDER.test(value) || isMarker(value.replace(/^(?:bearer|basic|token) /i, ""));
}

/** Whether a string that is known to be this field's value must go. */
export function isSensitive(fieldClass: FieldClass, value: string): boolean {
  if (fieldClass === "own") return value !== "" && !isMarker(value);
  if (isPlaceholder(value)) return false;
  if (fieldClass === "personal") return /\d/.test(value);
  // `PWD` is also the shell's working directory.
  if (fieldClass === "token")
    return value.length >= 6 && !FETCH_MODE.test(value) && !/^(?:\/[\w.-]{1,24})+$/.test(value.slice(0, 200));
  return true;
}

/** Whether a value is unlike a word or a name in a program. */
export function looksRandom(value: string): boolean {
  if (/^[A-Za-z_$][A-Za-z_$.-]*$/.test(value))
    return value.length >= 20 && /(?:[A-Z][a-z]?){6}/.test(value) && /[a-z]/.test(value);
  return /\d/.test(value) && value.length >= 6;
}

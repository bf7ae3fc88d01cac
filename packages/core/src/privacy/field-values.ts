import type { FieldClass } from "./field-names.ts";
import { isMarker } from "./markers.ts";

const PLACEHOLDER =
  /^(?:(?:bearer|basic|token) ?)?(?:|\$\{[^}]*\}+|\$\(.*|\$[A-Z_]+|%[A-Z_]+%|%s|\{\{.*\}\}|\{[\w.]*\}|<[\w -]*>|[*.•…]+|x{4,}|[\w-]{0,12}(?:\.\.\.|…)|\[?redacted\]?|your[-_][a-z_-]+)$/i;
const FETCH_MODE = /^(?:include|omit|same-origin|required|optional)$/;
const MAX_PLACEHOLDER_LENGTH = 200;

/** Such a name holds a secret only as a string, and what is nested under it is judged on its own. */
export function isAmbiguous(fieldClass: FieldClass): boolean {
  return fieldClass === "token" || fieldClass === "key";
}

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
  if (fieldClass === "personal") return /\d\D{0,3}\d\D{0,3}\d/.test(value);
  if (fieldClass === "key") return looksGenerated(value);
  // `PWD` is also the shell's working directory.
  if (fieldClass === "token")
    return value.length >= 6 && !FETCH_MODE.test(value) && !/^(?:\/[\w.-]{1,24})+$/.test(value.slice(0, 200));
  return true;
}

/** Whether a value is a long run of letters of both cases and digits, as a random key is. */
export function looksGenerated(value: string): boolean {
  return (
    /^(?=.{0,40}\d)(?=.{0,40}[a-z])(?=.{0,40}[A-Z])[A-Za-z0-9+/]{16,512}={0,2}$/.test(value) && !/[a-z]{9}/.test(value)
  );
}

/** Whether a value is unlike a word or a name in a program. */
export function looksRandom(value: string): boolean {
  if (/^[A-Za-z_$][A-Za-z_$.-]*$/.test(value))
    return value.length >= 20 && /(?:[A-Z][a-z]?){6}/.test(value) && /[a-z]/.test(value);
  return /\d/.test(value) && value.length >= 6;
}

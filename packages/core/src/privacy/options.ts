import { escapeRegExp, tagOf } from "../support/values.ts";
import { wordsOf } from "./field-names.ts";

/** Gets each string before the built-in rules do. Returning nothing keeps the string. */
export type RedactFunction = (text: string) => string | undefined;

export interface RedactRules {
  /** Names whose values go, in any case and with any separator. */
  fields?: readonly string[] | undefined;
  /** Each match goes. A string is matched literally. */
  patterns?: readonly (RegExp | string)[] | undefined;
  transform?: RedactFunction | undefined;
}

/** Adds to the built-in rules. */
export type RedactOptions = RedactRules | RedactFunction;

export interface CheckedRules {
  fields: readonly string[];
  patterns: RegExp[];
  transform: RedactFunction | undefined;
}

export function checkRedactOptions(options: RedactOptions = {}): CheckedRules {
  if (typeof options === "function") return { fields: [], patterns: [], transform: options };
  if (tagOf(options) !== "Object") {
    throw new TypeError("redact must be a function or { fields, patterns, transform }. It adds to the built-in rules.");
  }
  const { fields = [], patterns = [], transform, ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown !== undefined)
    throw new TypeError(`redact.${unknown} is not an option. Use fields, patterns or transform.`);
  if (transform !== undefined && typeof transform !== "function") {
    throw new TypeError("redact.transform must be a function from text to text.");
  }
  checkList("fields", fields, "a field name", (field) => typeof field === "string" && wordsOf(field).length > 0);
  checkList("patterns", patterns, "a RegExp or a string that is not empty", (pattern) => {
    return tagOf(pattern) === "RegExp" || (typeof pattern === "string" && pattern !== "");
  });
  return { fields, patterns: patterns.map(toRegExp), transform };
}

function checkList(option: string, list: unknown, expected: string, isValid: (item: unknown) => boolean): void {
  if (!Array.isArray(list)) throw new TypeError(`redact.${option} must be an array.`);
  const index = list.findIndex((item) => !isValid(item));
  if (index >= 0) throw new TypeError(`redact.${option}[${index}] must be ${expected}.`);
}

function toRegExp(pattern: RegExp | string): RegExp {
  return typeof pattern === "string" ? new RegExp(escapeRegExp(pattern)) : pattern;
}

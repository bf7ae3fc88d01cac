import { tapOf } from "./recorders.ts";
import type { Recorder } from "../recorder/types.ts";
import { check, fields, type Rule } from "../support/rules.ts";

/** The options that every adapter takes. */
export interface AdapterOptions {
  /** Defaults to the recorder of the current run, and then to the default recorder. */
  recorder?: Recorder | undefined;
}

const recorder: Rule = (value) => void tapOf(value as Recorder);

/**
 * Throws a `TypeError` that names a wrong option. Left alone, it would send calls to the default recorder, past the
 * limits that the user meant. `more` has the rules for an adapter's own options.
 */
export function checkAdapterOptions(adapter: string, options: object, more?: Record<string, Rule>): void {
  const rules = { recorder, ...more };
  const unknown = Object.keys(Object(options) as object).find((name) => !Object.hasOwn(rules, name));
  if (unknown !== undefined) {
    const takes = `It takes { ${Object.keys(rules).join(", ")} }. Limits and the rest belong to createRecorder().`;
    throw new TypeError(`runtape: ${adapter} has no option "${unknown}". ${takes}`);
  }
  check(fields(rules), options);
}

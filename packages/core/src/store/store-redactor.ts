import { loadSalt } from "../journal/salt.ts";
import { createRedactor, type Redactor } from "../privacy/redactor.ts";

/** For writing to a store without a recorder: it has the built-in rules and the store's salt. */
export function storeRedactor(dir: string): Redactor {
  return createRedactor({ salt: () => loadSalt(dir), report: () => {} });
}

import { isObject } from "../support/values.ts";
import { findInCauses } from "./causes.ts";

const BRAND = Symbol.for("runtape.ControlError");

/** An error by which runtape refuses a call. It is known by a brand, since two copies of the core may be loaded. */
export class ControlError extends Error {
  static {
    Object.defineProperty(this.prototype, BRAND, { value: true });
  }
}

export function isControlError(error: unknown, name?: string): error is Error {
  return isObject(error) && BRAND in error && (!name || error["name"] === name);
}

/** Searches the errors that frameworks wrap around one of ours. */
export function findControlError(error: unknown, name?: string): Error | undefined {
  return findInCauses(error, (each) => isControlError(each, name)) as Error | undefined;
}

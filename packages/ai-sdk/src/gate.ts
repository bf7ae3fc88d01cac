import { isControlError } from "@runtape/core/adapter";
import type { CallParams } from "./sdk-types.ts";

const refusals = new WeakMap<object, unknown>();

/**
 * Stops a request from a hook whose errors the SDK swallows. `gate` is the request's headers or its last message,
 * and reading it now throws `error`, so the provider cannot send it. Returns the function that undoes that.
 */
export function closeGate(gate: object, error: unknown): () => void {
  if (isControlError(error)) refusals.set(gate, error);
  const key = "content" in gate ? "content" : "user-agent";
  const original = Object.getOwnPropertyDescriptor(gate, key) ?? { value: undefined };
  Object.defineProperty(gate, key, {
    configurable: true,
    enumerable: true,
    get() {
      throw error;
    },
  });
  return () => void Object.defineProperty(gate, key, original);
}

/** Throws if a hook has already refused this request, and so recorded it. */
export function passGate({ headers, prompt }: CallParams): void {
  const refusal = refusals.get(headers as object) ?? refusals.get(prompt?.at(-1) as object);
  if (refusal) throw refusal;
}

import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";

/** Refuses a request whose body, which is `what`, has more bytes. */
export function sizeLimit(what: string, maxSize: number): MiddlewareHandler {
  return bodyLimit({ maxSize, onError: (c) => c.text(`${what} may be ${maxSize / 1000} kB long at most.`, 413) });
}

import { digestOf } from "../../run/threads/digest.ts";
import type { Outgoing } from "./outgoing.ts";

/** The OpenAI and Anthropic clients number their attempts in it. */
const RETRY_COUNT = "x-stainless-retry-count";
/** Longer than those clients wait. */
const REMEMBERED_MS = 120_000;

/** By the request and the number of its next attempt. `retryKey` is absent where two callers could be the one. */
const failures = new Map<string, { retryKey: object | undefined; at: number }>();

export const isFromOfficialClient = ({ headers }: Outgoing): boolean => headers.has(RETRY_COUNT);

function keyOf({ url, text, headers }: Outgoing, attemptsAhead: number): string | undefined {
  const count = headers.get(RETRY_COUNT);
  return count === null ? undefined : `${Number(count) + attemptsAhead} ${digestOf([url, text])}`;
}

/** The key that ties a request to the failed one which its client says that it repeats, or else a new key. */
export function retryKeyOf(request: Outgoing): object {
  const key = failures.size > 0 ? keyOf(request, 0) : undefined;
  const retryKey = key === undefined ? undefined : failures.get(key)?.retryKey;
  if (key !== undefined && retryKey) failures.delete(key);
  return retryKey ?? {};
}

export function noteFailure(request: Outgoing, retryKey: object): void {
  const at = Date.now();
  for (const [key, failure] of failures) {
    if (at - failure.at < REMEMBERED_MS) break;
    failures.delete(key);
  }
  const key = keyOf(request, 1);
  if (key === undefined) return;
  const isShared = failures.delete(key);
  failures.set(key, { retryKey: isShared ? undefined : retryKey, at });
}

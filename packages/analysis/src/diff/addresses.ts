import { canonicalJson, type Run } from "@runtape/core";
import { newestMessageOf, promptOf } from "../content.ts";
import { replayAmong } from "./replay-pair.ts";
import type { StoreOptions } from "./types.ts";

const HASH = /\[email:[0-9a-f]+\]/gi;

export type Calls = Pick<Run, "spans" | "content"> & Partial<Pick<Run, "id" | "replayOf" | "saltId">>;
/** Takes out of a text the hashes of addresses that cannot be compared. */
export type Mask = (text: string) => string;

/**
 * Under one salt, two hashes are two addresses. Another store hashes the same address differently. Then only a hash
 * that both runs hold tells anything.
 */
export function addressMask(a: Calls, b: Calls, { sameStore = haveOneSalt(a, b) }: StoreOptions): Mask {
  if (sameStore) return (text) => text;
  const [inA, inB] = [hashesIn(a), hashesIn(b)];
  return (text) => text.replace(HASH, (hash) => (inA.has(hash) && inB.has(hash) ? hash : "[email]"));
}

/** Whether a mask may have hidden a difference. */
export function hidesAddresses(a: Calls, b: Calls, mask: Mask): boolean {
  return [a, b].every((run) => [...hashesIn(run)].some((hash) => mask(hash) !== hash));
}

/** Runs that name no salt are taken to be of one store, unless one replays the other, as it may have anywhere. */
function haveOneSalt(a: Calls, b: Calls): boolean {
  return a.saltId === b.saltId && (a.saltId !== undefined || !replayAmong(a, b));
}

/** A replayed result is left out, since it has the hashes of its recording. */
function hashesIn({ spans }: Calls): Set<string> {
  const first = spans.find(({ kind }) => kind === "llm");
  const contents = spans.map((span) => {
    const input = span.kind !== "llm" ? span.input : span === first ? promptOf(span) : newestMessageOf(span);
    return canonicalJson([input ?? null, span.replayed ? null : span.output]);
  });
  return new Set(contents.flatMap((text) => text.match(HASH) ?? []));
}

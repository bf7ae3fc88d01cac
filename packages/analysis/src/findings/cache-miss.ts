import type { Span } from "@runtape/core";
import { inputField, messageText, promptOf } from "../content.ts";
import { type Difference, differenceOf, likeness, messageDifference } from "../difference.ts";
import type { Fingerprints } from "../fingerprints.ts";
import { formatTokens, plural, textOf, times } from "../format.ts";
import { sharedPrefixOf } from "../prompt-changes.ts";
import type { Answer, Evidence, Suspicion } from "./evidence.ts";
import { isNonEmpty } from "./non-empty.ts";
import { CACHE_READ_RATE, inputCostOf } from "./waste.ts";

/** The large providers cache no shorter prompt. */
const SHORTEST_CACHED = 1024;

interface Edit {
  change: Difference;
  /** A detail changed in an otherwise equal text, such as a time. That is seldom meant. */
  isSlight: boolean;
}

/** Calls that paid in full for a prompt that they had sent before, because something near its start had changed. */
export function findCacheMisses({ answers, prints }: Evidence): Suspicion[] {
  const misses = answers.flatMap((answer, at) => {
    const { span, previous } = answer;
    const before = previous ?? answers[at - 1]?.span;
    if (!before || before.model !== span.model || span.cached) return [];
    const cacheable = Math.min(before.usage?.inputTokens ?? 0, span.usage?.inputTokens ?? 0);
    const lost = cacheable - (span.usage?.cacheReadTokens ?? 0);
    if (cacheable < SHORTEST_CACHED || lost < cacheable / 2) return [];
    const edit = editBetween(before, answer, prints);
    const wasCached = Boolean(before.usage?.cacheReadTokens || before.usage?.cacheWriteTokens);
    return edit ? [{ span, lost, change: edit.change, isSure: edit.isSlight || wasCached }] : [];
  });
  // One wholesale change, with no cache to lose, is a hand-over to another agent.
  if (!isNonEmpty(misses) || (misses.length < 3 && !misses.some((miss) => miss.isSure))) return [];
  const [{ change, span: first }] = misses;
  const tokens = formatTokens(misses.reduce((sum, miss) => sum + miss.lost, 0));
  return [
    {
      kind: "cache_miss",
      severity: "remark",
      title: `a changed prompt prefix missed the cache ${times(misses.length)}`,
      signature: "a changed prompt prefix missed the cache",
      message: `${plural(misses.length, "call")} sent up to ${tokens} tokens that a cache could have served. In turn ${first.turn} the prompt changed at ${change.where}.`,
      advice: "Keep the tools and the start of the prompt fixed, and put what changes at the end.",
      spans: misses.map((miss) => miss.span),
      overpaid: new Map(misses.map(({ span, lost }) => [span, inputCostOf(span, lost * (1 - CACHE_READ_RATE))])),
      estimated: true,
      change,
    },
  ];
}

/** The first edit to what was sent before. Trimming the history is a choice, and is not reported. */
function editBetween(
  before: Span,
  { span: after, previous, onlyAppends }: Answer,
  prints: Fingerprints,
): Edit | undefined {
  const continues = previous !== undefined;
  const [toolsBefore, toolsAfter] = [inputField(before, "tools"), inputField(after, "tools")];
  if (!prints.same(toolsBefore, toolsAfter)) {
    if (!continues) return undefined;
    const change = differenceOf("the tool definitions", toolsBefore, toolsAfter);
    return { change, isSlight: Math.abs(textOf(toolsBefore).length - textOf(toolsAfter).length) < 16 };
  }
  if (onlyAppends) return undefined;
  const [earlier, later] = [promptOf(before), promptOf(after)];
  const index = sharedPrefixOf(earlier, later, prints);
  const [old, fresh] = [earlier[index], later[index]];
  if (!old || !fresh || old.role !== fresh.role) return undefined;
  const [oldText, freshText] = [messageText(old), messageText(fresh)];
  const alike = likeness(oldText, freshText);
  const isInstruction = old.role === "system";
  if (continues) {
    const isTrimmed = later.length <= earlier.length || freshText.length < oldText.length * 0.8;
    if (isTrimmed && !(isInstruction && alike >= 0.5)) return undefined;
    if (!isInstruction && (old.role !== "user" || alike < 0.5)) return undefined;
  } else if (!isInstruction || alike < 0.9 || oldText.length < SHORTEST_CACHED) {
    // Separate questions share only their instructions.
    return undefined;
  }
  return oldText === freshText ? undefined : { change: messageDifference(index, old, fresh), isSlight: alike >= 0.5 };
}

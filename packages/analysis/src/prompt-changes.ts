import type { Message, Span } from "@runtape/core";
import { groupBy } from "@runtape/core/adapter";
import { promptOf } from "./content.ts";
import { Fingerprints } from "./fingerprints.ts";

export interface PlacedMessage {
  /** Its place in its own prompt, from 0. */
  index: number;
  message: Message;
}

export interface PromptChanges {
  /** How many messages both prompts start with. */
  sharedPrefix: number;
  /** In the later prompt only. */
  added: PlacedMessage[];
  /** In the earlier prompt only: trimmed or rewritten. */
  removed: PlacedMessage[];
}

/** What is new and what is gone from one model call's prompt to another's. With no `before`, all is new. */
export function promptChanges(before: Span | undefined, after: Span): PromptChanges {
  const prints = new Fingerprints();
  const [earlier, later] = [before ? promptOf(before) : [], promptOf(after)];
  const sharedPrefix = sharedPrefixOf(earlier, later, prints);
  const rest = (messages: Message[]): PlacedMessage[] =>
    messages.slice(sharedPrefix).map((message, index) => ({ index: index + sharedPrefix, message }));
  const unmatched = groupBy(rest(earlier).reverse(), ({ message }) => prints.of(message));
  const added = rest(later).filter(({ message }) => !unmatched.get(prints.of(message))?.pop());
  return { sharedPrefix, added, removed: [...unmatched.values()].flat().sort((a, b) => a.index - b.index) };
}

/** The model call before `span` in the same conversation: the latest whose prompt shares the most with its own. */
export function previousModelCall(spans: readonly Span[], span: Span): Span | undefined {
  const prints = new Fingerprints();
  const earlier = spans.slice(0, Math.max(spans.indexOf(span), 0));
  const candidates = earlier.filter((other) => other.kind === "llm" && other.operation === span.operation).slice(-32);
  const own = new Set(promptOf(span).map((message) => prints.of(message)));
  let best: { call: Span; shared: number } | undefined;
  for (const call of candidates) {
    const shared = promptOf(call).filter((message) => own.has(prints.of(message))).length;
    if (!best || shared >= best.shared) best = { call, shared };
  }
  return best?.call;
}

export function sharedPrefixOf(a: readonly Message[], b: readonly Message[], prints: Fingerprints): number {
  const most = Math.min(a.length, b.length);
  let shared = 0;
  while (shared < most && prints.same(a[shared], b[shared])) shared++;
  return shared;
}

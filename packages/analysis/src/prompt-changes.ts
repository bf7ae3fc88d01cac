import type { Message, Span } from "@runtape/core";
import { groupBy } from "@runtape/core/adapter";
import { promptOf } from "./content.ts";
import { Fingerprints } from "./fingerprints.ts";
import { leavesHistoryToProvider } from "./previous-call.ts";

/** A message with its place in a prompt. */
export interface PlacedMessage {
  /** Its place in its own prompt, from 0. */
  index: number;
  message: Message;
}

/** How one prompt differs from an earlier one. */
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
  const [sent, later] = [before ? promptOf(before) : [], promptOf(after)];
  // What the provider keeps is not gone. Only instructions are sent again, or replaced.
  const isResent = (message: Message): boolean => message?.role === "system" && later[0]?.role === "system";
  const earlier = leavesHistoryToProvider(after) ? sent.filter(isResent) : sent;
  const sharedPrefix = sharedPrefixOf(earlier, later, prints);
  const rest = (messages: Message[]): PlacedMessage[] =>
    messages.slice(sharedPrefix).map((message, index) => ({ index: index + sharedPrefix, message }));
  const unmatched = groupBy(rest(earlier).reverse(), ({ message }) => prints.of(message));
  const added = rest(later).filter(({ message }) => !unmatched.get(prints.of(message))?.pop());
  return { sharedPrefix, added, removed: [...unmatched.values()].flat().sort((a, b) => a.index - b.index) };
}

export function sharedPrefixOf(a: readonly Message[], b: readonly Message[], prints: Fingerprints): number {
  const most = Math.min(a.length, b.length);
  let shared = 0;
  while (shared < most && prints.same(a[shared], b[shared])) shared++;
  return shared;
}

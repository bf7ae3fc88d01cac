import { messageText } from "@runtape/analysis";
import type { Message } from "@runtape/core";
import { hasMatch } from "../../src/views/phrase.ts";

/** A stretch of a prompt, from `from` up to `to`. */
export interface Stretch {
  from: number;
  to: number;
  isFolded: boolean;
}

/**
 * Folds a prompt's history, so that what is new and the reply are in sight. The instructions, the question that the
 * call works on and every new message stay. `added` is absent for a call that follows no other.
 */
export function layOutPrompt(prompt: Message[], added: Set<number> | undefined, sought: Set<number>): Stretch[] {
  const roleAt = (index: number): string | undefined => prompt[index]?.role;
  const instructionsEnd = prompt.findIndex((_, index) => roleAt(index) !== "system");
  const questionEnd = prompt.findLastIndex((_, index) => roleAt(index) === "user");
  const questionStart = prompt.findLastIndex((_, index) => index < questionEnd && roleAt(index) !== "user") + 1;
  const isShown = (index: number): boolean =>
    index < instructionsEnd ||
    index === prompt.length - 1 ||
    sought.has(index) ||
    (added ? index === questionEnd || added.has(index) : index >= questionStart);

  const stretches: Stretch[] = [];
  for (const index of prompt.keys()) {
    const [last, isFolded] = [stretches.at(-1), !isShown(index)];
    if (last?.isFolded === isFolded) last.to++;
    else stretches.push({ from: index, to: index + 1, isFolded });
  }
  return stretches;
}

export function placesMatching(messages: Message[], pattern: RegExp | undefined): number[] {
  return pattern ? messages.flatMap((message, index) => (hasMatch(messageText(message), pattern) ? index : [])) : [];
}

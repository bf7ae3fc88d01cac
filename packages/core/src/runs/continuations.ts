import { keyOfMessage, newestToolResults } from "../payload/messages.ts";
import type { Message } from "../trace/types.ts";
import type { LiveRun } from "./live-run.ts";
import { hasInput, type PendingTool, type WantedTool } from "./pending-tools.ts";

class Index<Value> {
  readonly #sets = new Map<unknown, Set<Value>>();

  get isEmpty(): boolean {
    return this.#sets.size === 0;
  }

  get(key: unknown): Value[] {
    return [...(this.#sets.get(key) ?? [])];
  }

  add(key: unknown, value: Value): void {
    this.#sets.set(key, (this.#sets.get(key) ?? new Set()).add(value));
  }

  delete(key: unknown, value: Value): void {
    const set = this.#sets.get(key);
    if (set?.delete(value) && set.size === 0) this.#sets.delete(key);
  }
}

/** Finds the run that a call made outside any run goes on with. */
export class Continuations {
  readonly #byId = new Index<PendingTool>();
  readonly #byName = new Index<PendingTool>();
  readonly #byFailedPrompt = new Index<LiveRun>();

  addTool(pending: PendingTool): void {
    this.#byId.add(pending.part.id, pending);
    this.#byName.add(pending.part.name, pending);
  }

  deleteTool(pending: PendingTool): void {
    this.#byId.delete(pending.part.id, pending);
    this.#byName.delete(pending.part.name, pending);
  }

  addFailure(promptKey: unknown, run: LiveRun): void {
    this.#byFailedPrompt.add(promptKey, run);
  }

  deleteFailure(promptKey: unknown, run: LiveRun): void {
    this.#byFailedPrompt.delete(promptKey, run);
  }

  /** The run whose tool calls these messages answer, or whose failed call they repeat. */
  ofMessages(messages: readonly Message[]): LiveRun | undefined {
    if (this.#byId.isEmpty && this.#byFailedPrompt.isEmpty) return undefined;
    const answered = newestToolResults(messages, true).flatMap(({ id }) => this.#byId.get(id));
    const waiting = [...new Set(answered.map(({ home }) => home.run))].filter((run) => run.canGoOn());
    const retried = this.#byFailedPrompt
      .get(keyOfPrompt(messages))
      .find((run) => run.canGoOn() && run.expected.hasFailed(messages));
    if (retried || waiting.length <= 1) return retried ?? waiting[0];
    const familiarity = waiting.map((run) => run.journal.shared.knownIndexes(messages).length);
    return waiting[familiarity.indexOf(Math.max(...familiarity))];
  }

  /** The call that a tool answers, if exactly one run awaits it. */
  ofTool({ name, input, toolCallId }: WantedTool): PendingTool | undefined {
    const isOpen = (pending: PendingTool): boolean => !pending.claimed && pending.home.run.canGoOn();
    const fits = (pending: PendingTool): boolean => hasInput(pending, input);
    let candidates = toolCallId === undefined ? this.#byName.get(name).filter(fits) : this.#byId.get(toolCallId);
    candidates = candidates.filter(isOpen);
    if (candidates.length > 1) candidates = candidates.filter(fits);
    // A run that still waits comes before those that have ended and could only be reopened.
    if (candidates.some(({ home }) => !home.run.ended)) candidates = candidates.filter(({ home }) => !home.run.ended);
    const [first] = candidates;
    return candidates.every(({ home }) => home.run === first?.home.run) ? first : undefined;
  }
}

export function keyOfPrompt(messages: readonly Message[]): unknown {
  const last = messages.at(-1);
  return last && keyOfMessage(last);
}

import { canonicalJson, type Message, type Span } from "@runtape/core";
import { extendsLongPrompt, groupBy } from "@runtape/core/adapter";
import { inputField, newestMessageOf, newsOf, partsOf, partText, promptOf, replyOf } from "../content.ts";
import { differenceOf, messageDifference, wholeMessages } from "../difference.ts";
import { Fingerprints } from "../fingerprints.ts";
import { withoutNoise } from "../substance.ts";
import { describeCall } from "../summarize.ts";
import { toolFailure } from "../tools/failure.ts";
import type { Turn } from "../turns.ts";
import type { Mask } from "./addresses.ts";
import { withoutNow } from "./neutral.ts";
import type { Parting } from "./types.ts";

type Difference = Pick<Parting, "where" | "before" | "after" | "whole">;
type Found = [what: Parting["what"], Difference | undefined, a: Span | undefined, b: Span | undefined];

/**
 * Compares the turns of two runs, in order. It looks past what differs between any two runs: ids, signatures
 * and timestamps. A call in flight differs from nothing, since its outcome is not known yet.
 */
export class TurnComparer {
  readonly #prints = new Fingerprints();
  readonly #gists = new WeakMap<object, number>();
  /** The differences of input that were given, so that one that every later call repeats is given once. */
  readonly #given = new Set<string>();
  /** The last model calls that were compared in each lane. */
  readonly #latest = new Map<string, [Span, Span]>();
  readonly #mask: Mask;
  #hasParted = false;

  constructor(mask: Mask) {
    this.#mask = mask;
  }

  /** What is new in how two turns differ: in what the model was given, and then in what it and the tools did. */
  differences(a: Turn, b: Turn, lane: string): Parting[] {
    const found = [...this.#input(a.modelCall, b.modelCall, lane), ...work(this.#mask, a, b)];
    const partings = found.flatMap(([what, difference, spanA, spanB]) => {
      return difference
        ? { turn: a.turn, what, ...difference, spanIds: { a: spanA?.id ?? null, b: spanB?.id ?? null } }
        : [];
    });
    this.#hasParted ||= partings.length > 0;
    return partings;
  }

  #input(a: Span | undefined, b: Span | undefined, lane: string): Found[] {
    // A refused call was never sent, and its prompt may quote the limit's error.
    if (!a || !b || a.status === "blocked" || b.status === "blocked") return [];
    const model = (call: Span): unknown => call.requestedModel ?? call.model;
    const field = (name: "tools" | "settings"): Difference | undefined => {
      const [inA, inB] = [inputField(a, name), inputField(b, name)];
      return this.#prints.same(inA, inB) ? undefined : given(this.#mask, `the ${name}`, inA, inB);
    };
    const found: Found[] = [
      ["model", chosen(this.#mask, "the model", model(a), model(b), a, b), a, b],
      ...this.#prompts(a, b, lane).map((difference): Found => ["prompt", difference, a, b]),
      ["tools", field("tools"), a, b],
      ["settings", field("settings"), a, b],
    ];
    this.#latest.set(lane, [a, b]);
    return found.filter(([, difference]) => {
      const key = JSON.stringify([difference?.before, difference?.after]);
      const isNew = !this.#given.has(key);
      this.#given.add(key);
      return isNew;
    });
  }

  #prompts(a: Span, b: Span, lane: string): (Difference | undefined)[] {
    if (!newestMessageOf(a) && !newestMessageOf(b))
      return this.#hasParted ? [] : [given(this.#mask, "the prompt", a.input, b.input)];
    const [lastA, lastB] = this.#latest.get(lane) ?? [];
    if (extendsLongPrompt(lastA?.input, a.input) && extendsLongPrompt(lastB?.input, b.input)) {
      const [newsA, newsB] = [newsOf(a), newsOf(b)];
      const isSame = newsA.length === newsB.length && newsA.every((one, at) => this.#same(one, newsB[at]));
      if (isSame || (this.#hasParted && ![...newsA, ...newsB].some(isWritten))) return [];
    }
    const [promptA, promptB] = [promptOf(a), promptOf(b)];
    const differences: Difference[] = [];
    for (let at = 0; at < Math.max(promptA.length, promptB.length); at++) {
      const [inA, inB] = [promptA[at], promptB[at]];
      // After the first difference, replies and results in a prompt only repeat earlier ones.
      const isHistory = (this.#hasParted || differences.length > 0) && !(isWritten(inA) && inA?.role === inB?.role);
      if (isHistory || this.#same(inA, inB)) continue;
      differences.push({ ...messageDifference(at, inA, inB), whole: wholeMessages(inA, inB) });
    }
    return differences;
  }

  #same(a: Message | undefined, b: Message | undefined): boolean {
    return this.#gist(a) === this.#gist(b);
  }

  #gist(message: Message | undefined): number {
    if (typeof message !== "object" || message === null) return -1;
    const gist =
      this.#gists.get(message) ?? this.#prints.of(`${message.role} ${timeless(this.#mask(messageGist(message)))}`);
    this.#gists.set(message, gist);
    return gist;
  }
}

/** Whether the app or its user wrote a message, and not the model or a tool. */
function isWritten(message: Message | undefined): boolean {
  return message?.role === "system" || message?.role === "user";
}

function* work(mask: Mask, a: Turn, b: Turn): Generator<Found> {
  const [callA, callB] = [a.modelCall, b.modelCall];
  if (callA?.status === "running" || callB?.status === "running") return;
  const reply = chosen(mask, "the model's reply", replyGist(callA), replyGist(callB), callA, callB);
  yield ["reply", reply, callA, callB];
  // Parallel tools may start in any order.
  const callsB = groupBy(b.tools.toReversed(), (tool) => withoutNow(mask(callGist(tool)), tool.startedAt));
  const restA: Span[] = [];
  for (const toolA of a.tools) {
    const toolB = callsB.get(withoutNow(mask(callGist(toolA)), toolA.startedAt))?.pop();
    if (toolB) yield resultDifference(mask, toolA, toolB);
    else restA.push(toolA);
  }
  // Another reply asks for other calls, which is the same difference.
  if (reply) return;
  const restB = [...callsB.values()].flat().reverse();
  for (let at = 0; at < Math.max(restA.length, restB.length); at++) {
    const [toolA, toolB] = [restA[at], restB[at]];
    const call = chosen(mask, "the tool call", toolA && callGist(toolA), toolB && callGist(toolB), toolA, toolB);
    yield toolA && toolB && !call ? resultDifference(mask, toolA, toolB) : ["tool_call", call, toolA, toolB];
  }
}

function resultDifference(mask: Mask, a: Span, b: Span): Found {
  const isKnown = a.status !== "running" && b.status !== "running";
  const difference = isKnown
    ? given(mask, `the result of ${describeCall(a)}`, resultGist(a), resultGist(b))
    : undefined;
  return ["tool_result", difference, a, b];
}

/** Compares what a model was given, in which no timestamp or request id counts. */
function given(mask: Mask, place: string, a: unknown, b: unknown): Difference | undefined {
  const [textA, textB] = [timeless(mask(comparable(a))), timeless(mask(comparable(b)))];
  return textA === textB ? undefined : { ...differenceOf(place, textA, textB), whole: wholeOf(a, b) };
}

/** Compares what a model chose, in which a time counts unless it is the time of the call. */
function chosen(mask: Mask, place: string, a: unknown, b: unknown, spanA?: Span, spanB?: Span): Difference | undefined {
  const [textA, textB] = [mask(comparable(a)), mask(comparable(b))];
  const isSame =
    textA === textB || withoutNow(textA, spanA?.startedAt ?? "") === withoutNow(textB, spanB?.startedAt ?? "");
  return isSame ? undefined : { ...differenceOf(place, textA, textB), whole: wholeOf(a, b) };
}

function wholeOf(a: unknown, b: unknown): { before: string; after: string } {
  return { before: comparable(a), after: comparable(b) };
}

function timeless(text: string): string {
  return withoutNoise(text, "…");
}

function comparable(value: unknown): string {
  return typeof value === "string" ? value : value == null ? "" : canonicalJson(value);
}

function messageGist(message: Message): string {
  const gists = partsOf(message).map((part) => {
    if (part.type === "tool_call") return `${part.name}(${comparable(part.arguments)})`;
    return part.type === "tool_call_response" ? comparable(part.response) : partText(part);
  });
  return gists.join("\n");
}

function replyGist(call: Span | undefined): unknown {
  if (!call) return "(no model call)";
  // The message of a limit's error holds the run's own id and spending.
  if (call.status !== "ok") return `(${call.status}) ${call.status === "error" ? (call.error?.message ?? "") : ""}`;
  const reply = replyOf(call);
  return reply.length > 0 ? reply.map(messageGist).join("\n") : call.output;
}

function callGist(tool: Span): string {
  return `${tool.name}(${comparable(tool.input)})`;
}

function resultGist(tool: Span): unknown {
  const failure = toolFailure(tool);
  if (failure !== null) return `(failed) ${failure}`;
  return tool.status === "ok" ? tool.output : `(${tool.status})`;
}

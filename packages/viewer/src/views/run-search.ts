import { partsOf, partText, promptOf, replyOf, textOf } from "@runtape/analysis";
import type { Message, ModelInput, Part, Span } from "@runtape/core";
import { splitImages } from "./inline-images.ts";
import { hasMatch, phrasePattern } from "./phrase.ts";

export interface RunHit {
  spanId: string;
  turn: number;
  name: string;
  /** Where its first match is: `prompt`, `reply`, `output`, … */
  field: string;
  snippet: string;
}

export interface RunSearch {
  /** What to mark: the text, or its words if no call holds it as one phrase. */
  phrases: string[];
  hits: RunHit[];
  /** Whether more calls match than `hits` lists. */
  hasMore: boolean;
}

const STANDING = new Set(["instructions", "settings"]);
/** What each model call sends again. */
const REPEATED = new Set(["prompt", ...STANDING]);
const MOST_HITS = 500;
const [LEAD, TRAIL] = [36, 160];

/** The calls that bring `text` into a run. A later prompt that only repeats it is no match. */
export function searchRun(spans: readonly Span[], text: string): RunSearch {
  const phrase = text.trim().replace(/^"([^"]+)"$/, "$1");
  const whole = search(spans, [phrase]);
  const words = phrase.split(/\s+/);
  return whole.hits.length > 0 || words.length === 1 || phrase !== text.trim() ? whole : search(spans, words);
}

function search(spans: readonly Span[], phrases: string[]): RunSearch {
  const pattern = phrasePattern(phrases);
  const hits: RunHit[] = [];
  if (!pattern) return { phrases, hits, hasMore: false };
  const readMessages = new WeakSet<Message>();
  const matched = new Set<string>();
  for (const span of spans) {
    let hit: RunHit | undefined;
    for (const [field, recorded] of textsOf(span, readMessages)) {
      if (!hasMatch(recorded, pattern) || (REPEATED.has(field) && matched.has(recorded))) continue;
      matched.add(recorded);
      const snippet = snippetOf(splitImages(recorded).text, pattern);
      if (snippet) hit ??= { spanId: span.id, turn: span.turn, name: span.name, field, snippet };
    }
    if (hit && hits.length === MOST_HITS) return { phrases, hits, hasMore: true };
    if (hit) hits.push(hit);
  }
  return { phrases, hits, hasMore: false };
}

/** The hit to show first. All the runs of an agent have the same instructions and tools, so those come last. */
export function bestHit(hits: readonly RunHit[]): RunHit | undefined {
  return hits.find(({ field }) => !STANDING.has(field)) ?? hits[0];
}

function* textsOf(span: Span, readMessages: WeakSet<Message>): Generator<[field: string, text: string]> {
  const prompt = span.kind === "llm" ? promptOf(span) : [];
  if (span.error) yield ["error", `${span.error.name}: ${span.error.message}`];
  if (prompt.length === 0) {
    yield ["input", textOf(span.input ?? "")];
    yield ["output", textOf(span.output ?? "")];
  } else {
    const instructions: Part[] = [];
    for (const message of prompt) {
      if (typeof message !== "object" || message === null || readMessages.has(message)) continue;
      readMessages.add(message);
      if (message.role === "system") instructions.push(...partsOf(message));
      else for (const part of partsOf(message)) yield ["prompt", partText(part)];
    }
    for (const part of replyOf(span).flatMap(partsOf)) yield ["reply", partText(part)];
    for (const part of instructions) yield ["instructions", partText(part)];
    yield ["settings", settingsText(span)];
  }
  yield ["name", span.name];
}

export function settingsText({ input }: Span): string {
  const { tools = [], settings } = input as Partial<ModelInput>;
  return textOf([settings, tools]);
}

function snippetOf(text: string, pattern: RegExp): string | undefined {
  const at = text.search(pattern);
  if (at < 0) return undefined;
  const lead = text.slice(Math.max(at - LEAD, 0), at);
  const start = at > LEAD ? `…${lead.replace(/^\S+\s|^[\udc00-\udfff]/, "")}` : lead;
  const around = start + text.slice(at, at + TRAIL).replace(/[\ud800-\udbff]$/, "");
  // A tool's data is JSON, whose escapes are noise here.
  return around.replaceAll(/(?:\s|\\n)+/g, " ").replaceAll('\\"', '"');
}

import { TRACE_FILE_FORMAT } from "../trace-file.ts";
import { attachmentOf } from "../../trace/attachment.ts";
import { hasMessages } from "../../trace/has-messages.ts";
import { spanIdOf } from "../../trace/ids.ts";
import { newestScores } from "../../trace/newest-scores.ts";
import type { Attachment, LimitName, Run, Score, Span, Usage } from "../../trace/types.ts";
import { LIMIT_NAMES, MODEL_SOURCES, SPAN_STATUSES } from "../../trace/vocabulary.ts";
import { defined, isRecord } from "../../support/values.ts";
import { Fields } from "./fields.ts";
import { errorIn, headOf, usageOf } from "./steps.ts";

// The `runtape` fields of a trace file, which hold what OpenJCK's cannot.

/** A short file must not unfold into more prompt than memory holds. */
const MAX_EARLIER_MESSAGES = 100_000_000;

export function ownRunFacts(own: Fields): Partial<Run> {
  const format = own.count("format") ?? TRACE_FILE_FORMAT;
  if (format > TRACE_FILE_FORMAT) throw new TypeError(`It is in format ${format}. Upgrade runtape to read it.`);
  const [stop, limits] = [own.object("stop"), own.object("limits")];
  return defined({
    traceId: own.hex("traceId", 32),
    parentSpanId: own.hex("parentSpanId", 16),
    error: errorIn(own),
    stop: stop && {
      limit: stop.choice("limit", LIMIT_NAMES) ?? "stop",
      max: stop.amount("max") ?? 0,
      actual: stop.amount("actual") ?? 0,
    },
    metadata: own.record("metadata"),
    conversationId: own.text("conversationId") || null,
    userId: own.text("userId") || null,
    scores: newestScores(own.list("scores").map(scoreIn)),
    limits: limits && defined(Object.fromEntries(LIMIT_NAMES.map((name) => [name, limitIn(limits, name)]))),
    content: own.flag("outline") ? "none" : own.choice("content", ["preview", "none"]),
    replayOf: own.hex("replayOf", 32),
    resumes: own.hex("resumes", 32),
    saltId: own.hex("saltId", 16),
  });
}

function scoreIn(score: Fields): Score {
  const value = score.get("value");
  const isValid = typeof value === "boolean" || Number.isFinite(value) || (typeof value === "string" && value !== "");
  return {
    name: score.word("name") ?? score.refuse("name", "text"),
    value: isValid ? (value as Score["value"]) : score.refuse("value", "a number, a boolean or a word"),
    comment: score.text("comment") ?? null,
    spanId: score.hex("spanId", 16) ?? null,
    at: new Date(score.time("at") ?? score.refuse("at", "a date")).toISOString(),
  };
}

/** A limit may be set far above any real amount. */
function limitIn(limits: Fields, name: LimitName): number | undefined {
  const value = limits.get(name);
  return typeof value === "number" && Number.isFinite(value) ? value : limits.amount(name);
}

export function ownSpans(steps: Fields[], runId: string, runStart: number): Span[] {
  const spans: Span[] = [];
  const wholeInput = promptRestorer(spans);
  const ids = new Set<string>();
  for (const step of steps) {
    const own = step.object("runtape") ?? step.refuse("runtape", "an object, as in the other steps");
    const id = own.hex("id", 16) ?? spanIdOf(runId, spans.length + 1);
    if (ids.has(id)) own.refuse("id", "different for each step");
    ids.add(id);
    const head = headOf(step);
    spans.push({
      ...head,
      id,
      parentId: own.hex("parentId", 16) ?? null,
      status: own.choice("status", SPAN_STATUSES) ?? "ok",
      turn: smallCount(own, "turn") ?? 0,
      startedAt: new Date(own.time("startedAt") ?? runStart).toISOString(),
      input: head.kind === "llm" ? wholeInput(step) : (step.get("input") ?? null),
      output: step.get("output") ?? null,
      error: errorIn(own),
      usage: usageIn(own.object("usage")),
      costUsd: step.amount("cost_usd") ?? null,
      ...(head.kind === "llm" && modelFacts(own)),
      ...(head.kind === "tool" && { toolCallId: own.text("toolCallId") ?? null }),
      ...optionalFacts(own),
    });
  }
  return spans;
}

function smallCount(own: Fields, name: string): number | undefined {
  const count = own.count(name);
  return (count ?? 0) < 1e9 ? count : own.refuse(name, "less than a billion");
}

function usageIn(usage: Fields | undefined): Usage | null {
  if (!usage) return null;
  return usageOf(Object.fromEntries(Object.keys(usageOf({})).map((name) => [name, usage.amount(name)])));
}

function modelFacts(own: Fields): Partial<Span> {
  const names = ["provider", "requestedModel", "model", "responseId", "finishReason"];
  const texts = Object.fromEntries(names.map((name) => [name, own.text(name) ?? null]));
  return { ...texts, firstTokenMs: own.amount("firstTokenMs") ?? null };
}

function optionalFacts(own: Fields): Partial<Span> {
  return defined({
    ...Object.fromEntries(["operation", "serviceTier", "agentId", "requestedTier"].map((key) => [key, own.text(key)])),
    ...Object.fromEntries(
      ["used", "cached", "viaAdapter", "promised", "inferred", "replayed"].map((key) => [key, own.flag(key)]),
    ),
    attempt: smallCount(own, "attempt"),
    attachment: attachmentIn(own.object("attachment")),
    modelSource: own.choice("modelSource", MODEL_SOURCES),
  });
}

function attachmentIn(fields: Fields | undefined): Attachment | undefined {
  const [sha256, text] = [fields?.hex("sha256", 64), fields?.text("text")];
  return fields && sha256 ? attachmentOf(sha256, fields.count("bytes") ?? 0, () => text) : undefined;
}

/** Puts back the messages that a long run's file leaves to an earlier step. */
function promptRestorer(before: Span[]): (step: Fields) => unknown {
  let restored = 0;
  return (step) => {
    const input = step.get("input") ?? null;
    if (!isRecord(input) || !("earlier_messages" in input)) return input;
    const { earlier_messages: _, messages, ...rest } = input;
    const fields = step.object("input") as Fields;
    const earlier = fields.object("earlier_messages") ?? new Fields({});
    const source = before[(earlier.count("step_id") ?? 0) - 1]?.input;
    const count = earlier.count("count") ?? 0;
    if (!hasMessages(source) || count > source.messages.length || !Array.isArray(messages)) {
      return fields.refuse("earlier_messages", "a reference to the messages of an earlier step");
    }
    restored += count;
    if (restored > MAX_EARLIER_MESSAGES) throw new RangeError("Its prompts hold more than 100 million messages.");
    return { messages: source.messages.slice(0, count).concat(messages), ...rest };
  };
}

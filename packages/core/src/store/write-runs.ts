import { describeAttachment, describeBlob, writeBlob } from "../journal/blobs.ts";
import { hasRoomForRun, headerOf, lineOf, newSegmentName } from "../journal/lines.ts";
import type { EndRecord, StartRecord } from "../journal/records.ts";
import { writeAtomically } from "../journal/replace-file.ts";
import { RunEncoder, tupleOf } from "../journal/run-encoder.ts";
import { loadSalt } from "../journal/salt.ts";
import { sealOf } from "../journal/seal.ts";
import { makeStoreFolder } from "../journal/store-dir.ts";
import { type PayloadStore, SharedValues } from "../journal/shared-values.ts";
import { withBinaries } from "../payload/whole-value.ts";
import { parseJson } from "../support/json.ts";
import { requireDisk } from "../support/platform.ts";
import { storedId } from "../privacy/stored-id.ts";
import { hasMessages } from "../trace/has-messages.ts";
import { randomId, spanIdOf } from "../trace/ids.ts";
import type { ModelInput, ModelOutput, Run, Span } from "../trace/types.ts";
import { addNewerScores, scoresOf } from "./newer-scores.ts";
import { storeRedactor } from "./store-redactor.ts";

export interface WriteOptions {
  /** Puts all the runs in this file, replacing it. */
  segmentName?: string | undefined;
}

/** Adds whole runs to a store, redacted. Each segment appears at once or not at all. */
export function writeRuns(dir: string, runs: readonly Run[], { segmentName }: WriteOptions = {}): void {
  const folder = makeStoreFolder(dir, "journal");
  const store = payloadStoreAt(dir);
  let next = 0;

  function* segment(id: string): Generator<string> {
    const held: { id: string; at: number }[] = [];
    const values: string[] = [];
    const shared = new SharedValues(store, (record) => values.push(lineOf(record)));
    let size = 0;
    yield lineOf(headerOf(id));
    while (next < runs.length && (segmentName || hasRoomForRun(held.length, size, shared.history))) {
      const run = runs[next++] as Run;
      const number = held.push({ id: run.id, at: Date.parse(run.startedAt) });
      for (const line of linesOfRun(run, number, new RunEncoder(store, shared), () => loadSalt(dir))) {
        const used = values.splice(0).join("");
        size += used.length + line.length;
        yield used + line;
        shared.keepMemoryBounded();
      }
    }
    yield lineOf(sealOf(held));
  }

  while (next < runs.length) {
    const id = randomId();
    writeAtomically(requireDisk().path.join(folder, segmentName ?? newSegmentName(id)), segment(id));
  }
  addNewerScores(dir, scoresOf(runs), store.redactor);
}

function payloadStoreAt(dir: string): PayloadStore {
  const redactor = storeRedactor(dir);
  return {
    redactor,
    content: "full",
    storeBlob(part) {
      const [described, bytes] = describeBlob(part, redactor);
      if (bytes && described.sha256) writeBlob(dir, described.sha256, bytes);
      return described;
    },
    storeAttachment(text) {
      const [attachment, bytes] = describeAttachment(text);
      writeBlob(dir, attachment.sha256, bytes);
      return attachment;
    },
  };
}

function* linesOfRun(run: Run, r: number, encoder: RunEncoder, salt: () => string): Generator<string> {
  const { id, status, limits, replayOf, resumes, parentSpanId, saltId } = run;
  const traceId = run.traceId === id ? undefined : run.traceId;
  const [at, name, metadata] = [Date.parse(run.startedAt), encoder.text(run.name), encoder.fields(run.metadata)];
  const idOf = (given: string | null): string | undefined =>
    given ? storedId(given, (text) => encoder.text(text), salt) : undefined;
  const labels = { conversationId: idOf(run.conversationId), userId: idOf(run.userId), metadata };
  yield encoder.line({
    t: "run",
    r,
    id,
    at,
    name,
    traceId,
    parentSpanId,
    ...labels,
    limits,
    replayOf,
    resumes,
    saltId,
  });
  const numbers = new Map(run.spans.map((span, index) => [span.id, index + 1]));
  for (const [index, span] of run.spans.entries()) {
    const s = index + 1;
    const start = startOf(span, encoder);
    const ownId = span.id === spanIdOf(id, s) ? undefined : span.id;
    yield encoder.line({ ...start, r, s, p: numbers.get(span.parentId ?? ""), id: ownId, content: run.content });
    if (span.status !== "running") yield encoder.line({ ...endOf(span, span.status, encoder), r, s });
  }
  if (status === "running") return;
  const [error, stop] = [encoder.error(run.error), run.stop ?? undefined];
  yield encoder.line({
    t: "done",
    r,
    status: status === "completed" ? undefined : status,
    ms: run.durationMs,
    error,
    stop,
  });
}

function startOf(span: Span, encoder: RunEncoder): StartRecord {
  const record: StartRecord = {
    t: "start",
    r: 0,
    s: 0,
    kind: span.kind,
    at: Date.parse(span.startedAt),
    turn: span.turn,
    name: encoder.text(span.name),
    operation: encoder.text(span.operation),
    provider: encoder.text(span.provider),
    model: encoder.text(span.requestedModel),
    attempt: span.attempt,
    agentId: encoder.text(span.agentId),
    modelSource: span.modelSource,
    requestedTier: encoder.text(span.requestedTier),
    toolCallId: encoder.text(span.toolCallId),
    inferred: span.inferred || undefined,
  };
  if (span.kind === "llm" && hasMessages(span.input)) {
    const { messages, tools, settings } = span.input as ModelInput;
    encoder.setPrompt(record, messages, tools, settings);
  } else {
    encoder.setData(record, span.input);
  }
  return record;
}

function endOf(span: Span, status: Exclude<Span["status"], "running">, encoder: RunEncoder): EndRecord {
  const record: EndRecord = {
    t: "end",
    r: 0,
    s: 0,
    kind: span.kind,
    status: status === "ok" ? undefined : status,
    ms: span.durationMs,
    error: encoder.error(span.error),
    usage: tupleOf(span.usage),
    cost: span.costUsd ?? undefined,
    model: encoder.text(span.model),
    responseId: encoder.text(span.responseId),
    finish: encoder.text(span.finishReason),
    firstTokenMs: span.firstTokenMs ?? undefined,
    tier: encoder.text(span.serviceTier),
    used: span.used,
    cached: span.cached || undefined,
    promised: span.promised || undefined,
    viaAdapter: span.viaAdapter || undefined,
    replayed: span.replayed || undefined,
  };
  if (span.kind === "llm" && hasMessages(span.output)) {
    const { messages, embeddings, returned } = span.output as ModelOutput;
    record.msgs = encoder.shared.rangesOf(messages);
    if (embeddings) record.data = { embeddings };
    else if (returned !== undefined) encoder.setData(record, { returned });
  } else if (span.toolCallId) {
    encoder.setToolResult(record, span.toolCallId, span.output);
  } else {
    encoder.setData(record, span.output);
  }
  const whole = parseJson(span.attachment?.text ?? "");
  if (whole !== undefined) encoder.attach(record, withBinaries(whole));
  return record;
}

import { text } from "node:stream/consumers";
import { createRecorder } from "@runtape/core";
import { onTestFinished } from "vitest";
import { toOtlpJson } from "../src/index.ts";
import { startReceiver } from "./receiver.ts";

export const CALL = { provider: "openai", model: "gpt-4o", usage: { inputTokens: 1200, outputTokens: 180 } };

export async function testReceiver(answer) {
  const receiver = await startReceiver({ answer });
  onTestFinished(() => receiver.close());
  return receiver;
}

/** A recorder that is closed when the test ends, and the messages that its `onError` got. */
export function testRecorder(options) {
  const errors = [];
  const recorder = createRecorder({ dir: false, onError: (error) => errors.push(error.message), ...options });
  onTestFinished(() => recorder.close({ timeoutMs: 100 }));
  return { recorder, errors };
}

/** A finished run with one tool call for each output. */
export function runWithOutputs(outputs) {
  const id = crypto.randomUUID().replaceAll("-", "");
  const common = { startedAt: "2026-01-01T00:00:00.000Z", durationMs: 1, error: null };
  const spans = outputs.map((output, index) => ({
    ...common,
    id: (index + 1).toString(16).padStart(16, "0"),
    parentId: null,
    kind: "tool",
    name: `tool${index}`,
    status: "ok",
    turn: index + 1,
    input: null,
    output,
    usage: null,
    costUsd: null,
  }));
  return {
    ...common,
    id,
    traceId: id,
    name: "job",
    status: "completed",
    stop: null,
    metadata: {},
    totals: { turns: spans.length },
    spans,
  };
}

/** Gives a sink one batch, as the recorder does, and returns what it reported. */
export async function write(sink, run, signal = new AbortController().signal) {
  const reports = [];
  const updates = [{ run, finished: run.spans, ended: true }];
  await sink.write({ updates }, { signal, report: (error) => reports.push(error.message) });
  return reports;
}

export const documentOf = (runs, options) => text(toOtlpJson(runs, options));

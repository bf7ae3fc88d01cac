import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { RawReply } from "./types.ts";

export interface Figures {
  model: string | null;
  inputTokens: number | null;
  cacheReadTokens: number | null;
  cacheWriteTokens: number | null;
  outputTokens: number | null;
  reasoningTokens: number | null;
  toolCalls: string[];
  textSha256: string | null;
  error: { code: string | number | null; message: string } | null;
}

export interface WireEntry {
  file: string;
  api: "openai-chat" | "openai-responses" | "anthropic-messages" | "google-generate" | "embeddings";
  provider: string;
  stream: boolean;
  status: number;
  expected: Figures;
  extra?: { costUsd?: number; serviceTier?: string; providerTools?: string[] };
  /** By client: where it gives other values than `expected`, or `fails`. */
  replay?: Record<string, Record<string, unknown>>;
}

export interface WireCorpus {
  entries: WireEntry[];
  reply(entry: WireEntry): RawReply;
}

/** Real provider responses, which are kept beside the repository and not in it. */
export function loadWireCorpus(): WireCorpus | undefined {
  const dir = fileURLToPath(new URL("../../../../shared/corpus/wire", import.meta.url));
  if (!existsSync(dir)) {
    console.warn(`Skipping the tests on recorded provider responses: there is no ${dir}`);
    return undefined;
  }
  const read = (file: string): string => readFileSync(join(dir, file), "utf8");
  return {
    entries: JSON.parse(read("manifest.json")) as WireEntry[],
    reply: ({ file, status }) => ({
      raw: read(file),
      status,
      contentType: file.endsWith(".sse") ? "text/event-stream" : "application/json",
    }),
  };
}

interface ModelSpan {
  model?: string | null;
  usage: Pick<Figures, Extract<keyof Figures, `${string}Tokens`>> | null;
  output: unknown;
  error: { code?: string; message: string } | null;
}

/** A model span's figures, in the form of a corpus entry's `expected`. */
export function figuresOf({ model, usage, output, error }: ModelSpan): Figures {
  const { messages = [] } = (output ?? {}) as { messages?: { parts: Record<string, string>[] }[] };
  const field = (type: string, name: string): string[] =>
    messages.flatMap(({ parts }) => parts.filter((part) => part.type === type).map((part) => part[name] ?? ""));
  const text = field("text", "content").join("");
  return {
    model: model ?? null,
    inputTokens: usage?.inputTokens ?? null,
    cacheReadTokens: usage?.cacheReadTokens ?? null,
    cacheWriteTokens: usage?.cacheWriteTokens ?? null,
    outputTokens: usage?.outputTokens ?? null,
    reasoningTokens: usage?.reasoningTokens ?? null,
    toolCalls: field("tool_call", "name"),
    textSha256: text === "" ? null : createHash("sha256").update(text).digest("hex"),
    error: error && { code: error.code ?? null, message: error.message },
  };
}

/**
 * What `figuresOf` must match for an entry, with `toMatchObject`. A response that names no model keeps the requested
 * one, and clients put words of their own around an error's message, so only whether there is an error is left in.
 */
export function expectedFigures({ expected }: WireEntry, requestedModel: string): object {
  return { ...expected, model: expected.model ?? requestedModel, error: expected.error && {} };
}

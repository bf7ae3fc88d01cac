import type { LIMIT_NAMES, MODEL_SOURCES, RUN_STATUSES, SPAN_KINDS, SPAN_STATUSES } from "./vocabulary.ts";

/** Any value that JSON can hold. */
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** Token counts. Input includes cache reads and writes, output includes reasoning, and unknown is `null`. */
export interface Usage {
  inputTokens: number | null;
  cacheReadTokens: number | null;
  cacheWriteTokens: number | null;
  outputTokens: number | null;
  reasoningTokens: number | null;
}

/** Sums of the figures that are known, and how many calls each sum lacks. */
export interface Totals extends Usage {
  costUsd: number | null;
  callsWithoutUsage: number;
  callsWithoutCost: number;
}

/** What was thrown, as plain data. */
export interface ErrorInfo {
  name: string;
  message: string;
  stack: string | null;
  /** The HTTP status, when a provider refused the request. */
  status?: number;
  code?: string;
}

/** What can stop a run: one of its limits, a shared `budget`, or `runtape stop`. */
export type LimitName = (typeof LIMIT_NAMES)[number];

/** Why a run was stopped: the limit, its value, and the figure that the run had reached. */
export interface Stop {
  limit: LimitName;
  max: number;
  actual: number;
}

/**
 * How a run ended. It is `stopped` by a limit, `interrupted` to wait for a person, and `crashed` if its process died.
 */
export type RunStatus = (typeof RUN_STATUSES)[number];
/**
 * How a span ended. It is `aborted` if it was cancelled, `blocked` if it was refused, and `crashed` if it never ended.
 */
export type SpanStatus = (typeof SPAN_STATUSES)[number];
/** A model call, a tool call, or a step that groups other spans. */
export type SpanKind = (typeof SPAN_KINDS)[number];
/** How much of prompts, replies and tool data is kept: all, the beginning of each text, or nothing. */
export type ContentMode = "full" | "preview" | "none";
/** How the app says that a call's model was chosen: pinned by name, by a tier, or by default. */
export type ModelSource = (typeof MODEL_SOURCES)[number];

/** A judgement of a run, such as a user's thumbs-down or the result of a check. */
export interface Score {
  name: string;
  /** A number, a boolean or a word. */
  value: number | boolean | string;
  comment: string | null;
  /** The span that it is about, if not the whole run. */
  spanId: string | null;
  /** ISO 8601, UTC. */
  at: string;
}

/** A run without its spans, as lists and events give it. */
export interface RunSummary {
  /** 32 hex digits. */
  id: string;
  /** The same as `id`, unless the run joined an existing W3C trace. */
  traceId: string;
  /** The span of the joined trace that this run hangs under. */
  parentSpanId?: string;
  name: string;
  status: RunStatus;
  /** ISO 8601, UTC. */
  startedAt: string;
  durationMs: number | null;
  error: ErrorInfo | null;
  stop: Stop | null;
  metadata: Record<string, unknown>;
  /** As the app or its framework gave them, after redaction. */
  conversationId: string | null;
  userId: string | null;
  /** The newest of each name, oldest first. */
  scores: Score[];
  /** The text of the newest user message in the run's first prompt. */
  input: string | null;
  /** The text of the run's last reply. It is `null` if that reply only asks for tools. */
  output: string | null;
  totals: { turns: number; billed: Totals; used: Totals };
  /** The limits that were in force, if any. */
  limits?: Partial<Record<LimitName, number>>;
  /** Set when some content was left out, by the `content` option or for lack of disk space. */
  content?: Exclude<ContentMode, "full">;
  /** The id of the recording that this run replayed. */
  replayOf?: string;
  /** The id of the earlier run that this run resumed after a pause. */
  resumes?: string;
}

/** One piece of an agent's work, such as the answer to a request, with all the calls that it made. */
export interface Run extends RunSummary {
  /** In start order. */
  spans: Span[];
  /**
   * Names the salt that hashed its e-mail addresses, without revealing it. Runs with the same id have the same hash for
   * the same address. It is absent where that salt is unknown, and may be where the run holds no hash.
   */
  saltId?: string;
}

/** What is known of a model call besides its content. */
export interface ModelFacts {
  /** `chat`, `embeddings`, `text_completion`, … */
  operation?: string;
  provider?: string | null;
  requestedModel?: string | null;
  /** The model that the response names, or else the one requested. */
  model?: string | null;
  responseId?: string | null;
  /** `stop`, `length`, `tool_call`, `content_filter`, `error`, or the provider's own word. */
  finishReason?: string | null;
  firstTokenMs?: number | null;
  /** From 1, within its dispatch. */
  attempt?: number;
  used?: boolean;
  serviceTier?: string;
  agentId?: string;
  modelSource?: ModelSource;
  requestedTier?: string;
  /** Answered from a framework's cache, at no cost. */
  cached?: boolean;
  /** Set on a call of `recorder.llm` that went through an adapter, which can answer it in a replay. */
  viaAdapter?: boolean;
}

/** One model call, tool call or step of a run. Each attempt at a model call is a span of its own. */
export interface Span extends ModelFacts {
  /** 16 hex digits. */
  id: string;
  /** `null` directly under the run. */
  parentId: string | null;
  kind: SpanKind;
  name: string;
  status: SpanStatus;
  turn: number;
  startedAt: string;
  durationMs: number | null;
  /** llm: a `ModelInput`; tool: its argument, or an array of several. */
  input: unknown;
  /** llm: a `ModelOutput`; tool: its result. */
  output: unknown;
  error: ErrorInfo | null;
  usage: Usage | null;
  costUsd: number | null;
  toolCallId?: string | null;
  /** A tool call seen only in the messages. It lasts from the reply that asked for it to the next model call. */
  inferred?: boolean;
  /** Its function gave a promise without being `async`, so a replay must give one too. */
  promised?: boolean;
  /** Answered from a recording, at no cost. */
  replayed?: boolean;
  /** Set where a tool's result was large or binary, so that `output` holds only a part of it. */
  attachment?: Attachment;
}

/** The whole of a tool's result, redacted, in a file of JSON. */
export interface Attachment {
  sha256: string;
  bytes: number;
  /** Read from the store or the trace file on demand. It is absent if the file is gone. */
  readonly text?: string | undefined;
}

/** What a model call was sent, in one form for all providers. */
export interface ModelInput {
  messages: Message[];
  tools: ToolDefinition[];
  /** `temperature`, `maxOutputTokens`, `toolChoice`, `responseFormat`, … */
  settings: Record<string, unknown>;
}

/** What a model call answered, in one form for all providers. */
export interface ModelOutput {
  messages: Message[];
  embeddings?: Embeddings;
  /** What a function wrapped with `recorder.llm` gave back, where no adapter saw the call. A replay gives it again. */
  returned?: unknown;
}

/** The vectors that an embeddings call gave. */
export interface Embeddings {
  count: number;
  dimensions: number;
  /** Little-endian floats in base64, kept for replay when they are small enough. */
  vectors?: string;
  precision?: "float32" | "float64";
}

/** A tool as a model is offered it. Its `parameters` are a JSON Schema. */
export interface ToolDefinition {
  name: string;
  description?: string | undefined;
  parameters?: unknown;
}

/** A message in the OpenTelemetry GenAI form. Roles are `system`, `user`, `assistant` and `tool`. */
export interface Message {
  role: string;
  parts: Part[];
}

/** One piece of a message. Its `type` tells which kind. */
export type Part = TextPart | ReasoningPart | ToolCallPart | ToolResponsePart | BlobPart | UriPart | OtherPart;

/** A part to which a provider may attach data of its own. */
export interface Signed {
  /** Opaque values, such as signatures, that the provider needs back before it will go on. Never redacted. */
  providerData?: Record<string, unknown> | undefined;
}

/** What a user, an app or a model wrote. */
export interface TextPart extends Signed {
  type: "text";
  content: string;
}

/** A model's reasoning, as far as its provider shows it. */
export interface ReasoningPart extends Signed {
  type: "reasoning";
  content: string;
}

/** A model's request to call a tool. */
export interface ToolCallPart extends Signed {
  type: "tool_call";
  id: string;
  name: string;
  /** Adapters may pass JSON text; it is stored parsed. */
  arguments: unknown;
}

/** A tool's result. Its `id` is that of the call which it answers. */
export interface ToolResponsePart {
  type: "tool_call_response";
  id: string;
  /** JSON text is stored parsed, where that loses nothing. */
  response: unknown;
  isError?: true | undefined;
}

/** An image, a sound or a file. Adapters pass `data`; the store keeps the bytes once, under `sha256`. */
export interface BlobPart {
  type: "blob";
  mimeType?: string | undefined;
  name?: string | undefined;
  /** Bytes, base64 or a `data:` URL. Never present in a stored run. */
  data?: Uint8Array | string;
  sha256?: string;
  bytes?: number;
}

/** A file that the provider fetches, by URL or by its own file id. */
export interface UriPart {
  type: "uri";
  uri: string;
  mimeType?: string | undefined;
}

/** Anything else, such as a refusal, a source or a tool that the provider ran itself. */
export interface OtherPart {
  type: "other";
  kind: string;
  value: unknown;
}

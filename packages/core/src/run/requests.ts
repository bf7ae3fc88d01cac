import type { AskedOfRecording } from "../replay/types.ts";
import type { Message } from "../trace/types.ts";
import type { Ids } from "../wire/ids.ts";
import type { Omissions, Scope } from "./scope.ts";

/** The `source` of a call that `recorder.llm` or `recorder.operation` makes. */
export const OWN_FUNCTION = "function";
/** The `source` of a call that the fetch tap sees. */
export const WIRE = "fetch";

export interface ModelRequest extends AskedOfRecording {
  /** The adapter's name. */
  source: string;
  /** The client's idea of the provider. A known `baseUrl` wins over it. */
  provider?: string | undefined;
  baseUrl?: string | undefined;
  /** The name of the span. Defaults to the operation and the model. */
  name?: string | undefined;
  /** The name of the run, if this call starts one. */
  runName?: string | undefined;
  /** Whom the framework was told that the call is for. */
  ids?: Ids | undefined;
  /** The request's own fields, which may name a user or a conversation. Defaults to `settings`. */
  params?: object | undefined;
  /** Defaults to the async context, and then to the run that the prompt continues. */
  parent?: Scope | undefined;
  /** The framework may start this call after the `recorder.run` callback that asked for it has returned. */
  deferred?: boolean | undefined;
  /** An object that the framework passes again when it retries this call, and with no other call. */
  retryKey?: object | undefined;
  /** The adapter awaits `ModelCall.wait`. Otherwise the calls in flight count at their usual size. */
  canWait?: boolean | undefined;
  /** The adapter reads the provider's own response, so the fetch tap leaves the requests inside this call alone. */
  seesWire?: boolean | undefined;
  /** Its request goes straight to the global `fetch`, so no other adapter can be inside it. */
  sendsDirectly?: boolean | undefined;
  /** Holds for the requests inside this call too. */
  omits?: Omissions | undefined;
  /** The app's signal. A call that is aborted before it is sent is free, and stops waiting. */
  signal?: AbortSignal | null | undefined;
}

export interface ToolRequest {
  name: string;
  input: unknown;
  toolCallId?: string | undefined;
  parent?: Scope | undefined;
  /** The caller can return a recorded result instead of running the tool. */
  replayable?: boolean | undefined;
  /** The caller only watches, and the tool runs whatever it is told. A `recorder.tool` inside gets the refusal. */
  cannotRefuse?: boolean | undefined;
  /** It costs money, so a budget that is spent refuses it. */
  isPaid?: boolean | undefined;
  /** From `recorder.tool`: all that the function was given. */
  args?: readonly unknown[] | undefined;
}

export interface StepRequest {
  name: string;
  /** Wrap each conversation inside it, and inside the output, in a `MessageList`. */
  input?: unknown;
  parent?: Scope | undefined;
  /** Holds for all work inside the step too. */
  omits?: Omissions | undefined;
  /** It goes to the run, and may name its user and conversation. */
  metadata?: Record<string, unknown> | undefined;
  /** Where no run is open: the step continues the run whose tool calls these messages answer, if any. */
  continues?: Message[] | undefined;
  /** The key that an earlier step gave to `interrupt`, if this one resumes it. */
  resumes?: string | undefined;
}

/** What a tool says that it spent. */
export interface Spend {
  /** In runtape's form, or as a provider gives it. */
  usage?: unknown;
  costUsd?: number | null | undefined;
  /** Prices `usage` where there is no `costUsd`. */
  model?: string | null | undefined;
  provider?: string | null | undefined;
}

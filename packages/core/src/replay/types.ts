import type { Message, Run, Span } from "../trace/types.ts";
import type { Prompt, RecordedAnswer, RecordedResult } from "../wire/types.ts";
import type { ToolKind } from "./wrapped-tools.ts";

/** Which recording answers a recorder's calls, and which calls are real all the same. */
export interface ReplayOptions {
  /** The recording, or several, such as the runs of a conversation. */
  run: Run | readonly Run[];
  /** Model calls of this turn and later are real. The turns of several runs are counted through. */
  liveFromTurn?: number | undefined;
  /** `live` runs wrapped tools instead of answering them from the recording. A list names the only ones to run. */
  tools?: "recorded" | "live" | readonly string[] | undefined;
  match?: ReplayMatch | undefined;
}

/** Applied to the recorded input and to the new one before they are compared. */
export interface ReplayMatch {
  /** Text to leave out, such as a date. */
  ignore?: readonly RegExp[] | undefined;
  messages?: ((messages: Message[]) => Message[]) | undefined;
  /** `false` leaves out the tool definitions. */
  tools?: boolean | undefined;
  /** `false` leaves out the settings. */
  settings?: boolean | undefined;
}

export interface AskedOfRecording extends Prompt {
  model: string | null;
  /** Defaults to `chat`. */
  operation?: string | undefined;
  /** The caller can answer with what its function returned in the recording. */
  returnsResult?: boolean | undefined;
  /** The caller cannot answer this call from a recording. */
  observeOnly?: boolean | undefined;
  /** Set where a framework runs the tools that a reply asks for: `hooked` if the adapter can answer for each of them. */
  toolRunner?: "hooked" | "unhooked" | undefined;
}

export interface AskedTool {
  name: string;
  input: unknown;
  /** What the app gave the tool, which a recording holds where no model was seen to ask for the call. */
  passed: unknown;
  toolCallId: string | undefined;
}

/**
 * Answers calls from a recording. `undefined` means that a call is live, and a refusal is thrown as a
 * `ReplayMismatchError` or a `RecordedStop`. A run is only a key here.
 */
export interface Replayer {
  /** Of the recording that a run which starts now replays. */
  readonly runId: string;
  /** For each run that it answers. */
  readonly metadata: Record<string, unknown> | undefined;
  /** Whether the recording is known to have hashed addresses as this recorder does. */
  sharesSalt(): boolean;
  answerModel(run: object, request: AskedOfRecording, turn: number): RecordedAnswer | undefined;
  answerTool(run: object, tool: AskedTool, turn: number): RecordedResult | undefined;
  /** For a hook that cannot answer the tool. */
  admitTool(run: object, tool: AskedTool, turn: number): void;
  /** Where this is set, a live reply reaches the app only once it is whole and has passed. */
  admitReply?(request: AskedOfRecording, messages: Message[], turn: number): void;
  /** Its run has wrapped a tool, or offers one from a wrapped set. */
  toolWrapped?(name: string, kind: ToolKind): void;
  /** The model calls that should have been asked for. */
  unusedCalls(): Span[];
}

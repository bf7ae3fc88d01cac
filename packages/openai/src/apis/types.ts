import type { ModelCall, ModelRequest, ModelResult, RecordedAnswer } from "@runtape/core/adapter";
import type { Body } from "../sdk.ts";

export type Prompt = Pick<ModelRequest, "messages" | "tools" | "settings">;

/** The wire format of one endpoint. */
export interface Api {
  operation: string;
  /** Its streams have usage only with `stream_options.include_usage`. */
  hasUsageOption?: true;
  prompt(body: Body): Prompt;
  result(response: Body): ModelResult;
  reader?(setup: StreamSetup): ChunkReader;
  /** The response that gives a recorded answer. */
  replay(answer: RecordedAnswer, body: Body): object;
  replayStream?(answer: RecordedAnswer, body: Body): object[];
}

export interface StreamSetup {
  call: ModelCall;
  body: Body;
  /** Fails the call with the `error` object of an event that the client passes on without throwing. */
  fail: (error: unknown) => void;
}

export interface ChunkReader {
  readonly answered: boolean;
  /** The final usage has been read. */
  readonly hasUsage: boolean;
  read(chunk: Body): void;
  end(): void;
}

import type { ModelCall, Tap } from "../../recorder/tap.ts";
import { usageOptionOf } from "../../wire/openai/chat/usage-option.ts";
import type { AnswerSink, Body, Codec, StreamReader } from "../../wire/types.ts";
import { markUnretryable } from "../unretryable.ts";
import { awaitRetrieval, isPending } from "./background.ts";

export interface ResponseSetup {
  codec: Codec;
  /** Of the request. */
  body: Body;
  tap: Tap;
  call: ModelCall;
  /** Usage was asked for behind the app's back, and must be hidden from it. */
  addsUsage: boolean;
  /** Makes an error of the provider's error object, in a response with status 200. */
  errorOf(error: unknown): Error;
}

/** Turns what comes back for one call into its span. A response of any shape is safe to pass. */
export class ResponseRecording<Setup extends ResponseSetup = ResponseSetup> {
  readonly setup: Setup;
  #cutOff: Error | undefined;
  #reader: StreamReader | undefined;
  #hasReported = false;
  #stopAwaiting: (() => void) | undefined;

  /** `onCutOff` aborts the request, when a limit cuts the call short. */
  constructor(setup: Setup, onCutOff: (error: Error) => void) {
    this.setup = setup;
    setup.call.onCutOff((error) => {
      this.#cutOff = markUnretryable(error);
      onCutOff(error);
    });
  }

  /** The limit error, once a limit has cut the call short. */
  get cutOff(): Error | undefined {
    return this.#cutOff;
  }

  /** The whole answer has been streamed, though the stream may still be open. */
  get answered(): boolean {
    return this.#reader?.answered ?? false;
  }

  get awaitsUsage(): boolean {
    const { addsUsage, body } = this.setup;
    return this.answered && !this.#reader?.hasUsage && (addsUsage || usageOptionOf(body) === true);
  }

  whole(data: unknown): void {
    const { codec, call, body } = this.setup;
    try {
      const result = codec.readResponse((data ?? {}) as Body);
      // An adapter further out ends its call when this response arrives.
      const isLater = isPending(result) && !result.error && !call.outer && !call.replay;
      if (result.responseId && (isLater || (body.background && call.replay))) this.#awaitRetrieval(result.responseId);
      else this.#stopAwaiting?.();
      if (!result.error && !(isLater && result.responseId)) return call.end(result);
      call.note(result);
      if (result.error) call.fail(this.setup.errorOf(result.error));
      else call.leaveOpen();
    } catch (error) {
      this.#report(error);
      call.end();
    }
  }

  chunk(chunk: unknown): void {
    try {
      this.#reader ??= this.#newReader();
      if (chunk) this.#reader?.read(chunk as Body);
    } catch (error) {
      this.#report(error);
    }
  }

  /** The stream is over: by itself, or `early` since its reader left or aborted it. */
  endStream(early: boolean): void {
    const { call } = this.setup;
    if (early && !this.answered) return call.abort();
    try {
      this.#reader?.end();
    } catch (error) {
      this.#report(error);
    }
    call.end();
  }

  /** Returns the error that the app is to get. */
  failed(error: unknown): unknown {
    const { call } = this.setup;
    const { name, constructor } = Object(error) as Partial<Error>;
    if (name === "AbortError" || constructor?.name === "APIUserAbortError") call.abort();
    else call.fail(error);
    return markUnretryable(this.#cutOff ?? error);
  }

  #awaitRetrieval(responseId: string): void {
    const { call, body } = this.setup;
    const replay = call.replay && { answer: call.replay, body };
    this.#stopAwaiting ??= awaitRetrieval(call, responseId, { update: (response) => this.whole(response), replay });
  }

  #newReader(): StreamReader | undefined {
    const { codec, body, call } = this.setup;
    const sink: AnswerSink = {
      text: call.text.bind(call),
      reasoning: (delta, providerData) => call.reasoning(delta, providerData),
      toolCall: (key, delta) => call.toolCall(key, delta),
      note: (facts) => call.note(facts),
      end: (result) => call.end(result),
      fail: (error) => call.fail(this.setup.errorOf(error)),
    };
    return codec.readStream?.(sink, body);
  }

  #report(error: unknown): void {
    if (!this.#hasReported) this.setup.tap.report(error);
    this.#hasReported = true;
  }
}

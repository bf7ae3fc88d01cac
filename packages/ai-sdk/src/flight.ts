import { eitherSignal, fromSdkContent, type ModelCall, type ModelRequest, type Tap } from "@runtape/core/adapter";
import { FactCollector } from "./response-facts.ts";
import type { CallParams, CallResult } from "./sdk-types.ts";

// Not a WeakMap, whose entries would keep each prompt alive until a full collection.
const FLIGHT: unique symbol = Symbol("flight");
type FlownRequest = ModelRequest & { [FLIGHT]?: Flight };

/** One model call, from its start to its end. Stacked hooks share it, so that the call is read and recorded once. */
export class Flight {
  readonly tap: Tap;
  readonly call: ModelCall;
  readonly response: FactCollector = new FactCollector();
  /** Set where the hook that began the call cannot see its answer. A wrapped model calls it, and takes over. */
  handOver: (() => true) | undefined;
  /** Whether the stream has raw chunks that the app did not ask for. */
  addsRawChunks = false;
  /** The limit error that cut the call short. */
  cutOff: Error | undefined;
  /** Why the call failed, if it did. */
  error: unknown;
  /** Releases whoever is waiting on the provider. */
  interrupt: ((error: Error) => void) | undefined;
  /** Called when the app loses hold of the stream before its end. */
  onAbandoned: (() => void) | undefined;

  #controller: AbortController | undefined;
  #signal: AbortSignal | undefined;
  #withRawChunks: CallParams | undefined;
  /** The answer that a hook further in has already recorded. The SDK passes it on in a copy of the result. */
  #readInside: object | undefined;

  constructor(tap: Tap, call: ModelCall) {
    this.tap = tap;
    this.call = call;
    this.call.onCutOff((error) => {
      this.cutOff = error;
      this.interrupt?.(error);
      this.#controller?.abort(error);
    });
  }

  /** The flight of the hook further out, if `call` only adds to one. */
  static around({ outer }: ModelCall): Flight | undefined {
    return (outer as FlownRequest | undefined)?.[FLIGHT];
  }

  /** Lets a hook inside the one that made `request` find this flight. */
  carry(request: FlownRequest): void {
    request[FLIGHT] = this;
  }

  /** Gives the parameters to send: the app's, with a signal that a limit can abort. */
  prepare(params: CallParams, streams: boolean, specificationVersion: string): CallParams {
    this.#release();
    this.#controller = new AbortController();
    let abortSignal = this.#controller.signal;
    if (params.abortSignal) {
      abortSignal = this.#signal = eitherSignal(params.abortSignal, abortSignal);
      // A stream that nobody is reading would never see the abort.
      if (streams) abortSignal.addEventListener("abort", this);
    }
    if (!streams || params.includeRawChunks) return { ...params, abortSignal };
    const withRawChunks = { ...params, abortSignal, includeRawChunks: true };
    this.addsRawChunks = true;
    // Only from v3 does the `finish` part hold the provider's own usage.
    this.#withRawChunks = specificationVersion === "v2" ? undefined : withRawChunks;
    return withRawChunks;
  }

  /** Raw chunks double the parts of a stream. Providers look at the option anew for each chunk. */
  stopRawChunks(): void {
    if (this.#withRawChunks) this.#withRawChunks.includeRawChunks = false;
  }

  /** Rejects at once when the call is cut off, even if the provider ignores its signal. */
  send(execute: () => PromiseLike<CallResult>): Promise<CallResult> {
    return new Promise((resolve, reject) => {
      this.interrupt = reject;
      this.call.within(execute).then((result) => {
        if (this.cutOff) result.stream?.cancel(this.cutOff).catch(() => {});
        resolve(result);
      }, reject);
    });
  }

  /** Makes one attempt for a hook further in. That hook reads a whole answer, and this one a stream. */
  async sendInside(call: ModelCall, execute: () => PromiseLike<CallResult>): Promise<CallResult> {
    try {
      const result = await call.within(execute);
      if (result.stream) call.end();
      else this.#read(call, result, new FactCollector());
      this.#readInside = result.content ?? result.embeddings;
      return result;
    } catch (error) {
      call.fail(error);
      throw error;
    }
  }

  end(result: CallResult): void {
    this.#release();
    if (this.#readInside && this.#readInside === (result.content ?? result.embeddings)) this.call.end();
    else this.#read(this.call, result, this.response);
  }

  #read(call: ModelCall, result: CallResult, response: FactCollector): void {
    const { facts } = response;
    try {
      if (result.response) {
        response.readBody(result.response.body);
        response.readMetadata(result.response.id, result.response.modelId);
      }
      response.readFinish(result);
      const messages = result.content ? fromSdkContent(result.content) : [];
      call.end({ ...facts, messages, embeddings: result.embeddings });
    } catch (error) {
      this.tap.report(error);
      call.end(facts);
    }
  }

  fail(error: unknown): void {
    const isAbort = (error as Error | null)?.name === "AbortError";
    const isTimeout = (error as Error | null)?.name === "TimeoutError";
    if (isAbort || (this.#signal?.aborted && !isTimeout)) return this.abort();
    this.error = error;
    this.response.readError(error);
    this.#release();
    this.call.note(this.response.facts);
    this.call.fail(error);
  }

  abort(): void {
    this.#release();
    this.call.note(this.response.facts);
    this.call.abort();
  }

  /** Listens to the app's abort signal. */
  handleEvent(): void {
    this.fail(this.#signal?.reason);
  }

  #release(): void {
    this.#signal?.removeEventListener("abort", this);
  }
}

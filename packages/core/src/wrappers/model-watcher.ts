import type { ModelCall, ModelResult } from "../adapter/types.ts";
import { LiveModelCall } from "../calls/model-call.ts";
import { type Follower, followAsyncIterable, followIterator, isGenerator } from "./follow.ts";
import { readChunk, readResult } from "./foreign-calls.ts";
import type { Watcher } from "./watch.ts";

/** Watches a function that calls a model. */
export class ModelWatcher implements Watcher, Follower {
  /** What the app says of the call, which wins over what its result shows. */
  told: ModelResult = {};
  #usage: unknown;
  readonly #call: ModelCall;
  readonly #report: (error: unknown) => void;

  constructor(call: ModelCall, report: (error: unknown) => void) {
    this.#call = call;
    this.#report = report;
  }

  within<T>(fn: () => T): T {
    return this.#call.within(fn);
  }

  onCutOff(reject: (error: Error) => void): void {
    this.#call.onCutOff(reject);
  }

  returned(value: unknown): unknown {
    const call = this.#call;
    if (call instanceof LiveModelCall && call.inner && !call.inner.ended) call.endsWithInner = true;
    else if (isGenerator(value) ? followIterator(value, this) : followAsyncIterable(value, this)) {
      call.abortWhenCollected(value as object);
    } else this.end(value);
    return value;
  }

  threw(error: unknown): unknown {
    this.fail(error);
    return error;
  }

  item(chunk: unknown): void {
    const read = this.#reading(() => readChunk(chunk, this.#usage));
    if (!read) return;
    this.#usage = read.usage;
    this.#call.note(read);
    this.#call.text(read.text);
  }

  end(result?: unknown): void {
    const read = result === undefined ? undefined : this.#reading(() => readResult(result));
    if (read) this.#call.note(read);
    this.#call.end({ messages: read?.messages, ...this.told });
  }

  fail(error: unknown): void {
    this.#call.note(this.told);
    this.#call.fail(error);
  }

  abort(): void {
    this.#call.abort();
  }

  #reading<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      this.#report(error);
      return undefined;
    }
  }
}

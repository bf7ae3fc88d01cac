import { ForeignStream, readResult } from "../../wire/foreign-calls.ts";
import type { ModelResult } from "../../wire/types.ts";
import type { GuardedCall } from "../guarded-call.ts";
import {
  type Follower,
  followAsyncIterable,
  followIterator,
  followStream,
  followThenable,
  isGenerator,
} from "./follow.ts";
import { holdsStream, isBareStream, listenToChunks, whenStreamEnds } from "./shapes.ts";
import type { Watcher } from "./watch.ts";

interface WatchOptions {
  /** What the app says of the call, which wins over what its result shows. */
  told?: () => ModelResult;
  /** For a replay. */
  keepsResult?: boolean;
}

/** Watches a function that calls a model. */
export class ModelWatcher implements Watcher, Follower {
  #stream: ForeignStream | undefined;
  readonly #call: GuardedCall;
  readonly #told: WatchOptions["told"];
  /** Not the chunks of a stream, between which a secret could be split. */
  #keepsResult: boolean;
  /** The app has asked for a piece that has not come yet. */
  #isAsked = false;

  constructor(call: GuardedCall, { told, keepsResult = false }: WatchOptions) {
    this.#call = call;
    this.#told = told;
    this.#keepsResult = keepsResult;
  }

  within<T>(fn: () => T): T {
    this.#isAsked = true;
    return this.#call.within(fn);
  }

  onCutOff(reject: (error: Error) => void): void {
    this.#call.onCutOff(reject);
  }

  returned(value: unknown): unknown {
    const call = this.#call;
    let lazy: unknown;
    if (call.inner === "open") call.endWithInner();
    else if (holdsStream(value)) this.#awaitLateStart();
    else {
      lazy = call.guard(() => (this.#listen(value) ? value : this.#follow(value)));
      if (!lazy) this.end(value);
    }
    if (call.holdsReply) call.parent.assertNotTripped();
    return lazy ?? value;
  }

  threw(error: unknown): unknown {
    this.fail(error);
    return error;
  }

  item(chunk: unknown): void {
    this.#keepsResult = false;
    this.#isAsked = false;
    this.#stream ??= new ForeignStream(this.#call);
    this.#call.guard(() => this.#stream?.read(chunk));
  }

  chunk(value: unknown): void {
    this.item(value);
  }

  end(result?: unknown): void {
    const call = this.#call;
    const streamed = call.guard(() => this.#stream?.end());
    const read = result === undefined ? undefined : call.guard(() => readResult(result));
    if (read) call.note(read);
    // An adapter has seen the whole answer, of which the function may return a part, or its framework's form.
    const messages = call.inner === "none" ? (read?.messages ?? streamed) : undefined;
    call.end({ messages, returned: this.#keepsResult ? result : undefined, ...call.guard(() => this.#told?.()) });
  }

  fail(error: unknown): void {
    this.#call.guard(() => this.#call.note(this.#told?.() ?? {}));
    this.#call.fail(error);
  }

  abort(): void {
    this.#call.abort();
  }

  /** The call watches its stream itself, and ends at the last piece. */
  abandon(): void {}

  /** Returns whether the result is a stream that reads itself. */
  #listen(value: unknown): boolean {
    if (!listenToChunks(value, (chunk) => this.item(chunk))) return false;
    whenStreamEnds(value, this.end.bind(this, undefined), this.fail.bind(this));
    return true;
  }

  /** For a lazy result, gives what the app gets in its place. Some can be both awaited and iterated. */
  #follow(value: unknown): unknown {
    let lazy = value;
    if (isGenerator(value)) followIterator(value, this);
    else if (isBareStream(value)) lazy = followStream(value, this);
    else if (![followAsyncIterable(value, this), followThenable(value, this)].includes(true)) return undefined;
    this.#isAsked = false;
    this.#call.watchReader(() => this.#isAsked);
    this.#call.abortWhenCollected(lazy as object);
    return lazy;
  }

  /** An adapter, if there is one, sees the call begin soon. */
  #awaitLateStart(): void {
    const call = this.#call;
    if (call.inner !== "none") return this.end();
    call.endWithInner();
    setTimeout(() => call.inner === "none" && this.end());
  }
}

import type { ModelCall } from "../../recorder/tap.ts";
import type { BodyReader } from "./body-readers.ts";
import { waitForRest } from "./grace.ts";

type Read = ReadableStreamReadResult<Uint8Array>;

/** Reads a body through a `BodyReader`. It never holds what it feeds, so that an abandoned stream can be collected. */
export class BodyReading {
  readonly #source: ReadableStreamDefaultReader<Uint8Array>;
  readonly #reader: BodyReader;
  #pendingReads = 0;
  #isOver = false;

  constructor(source: ReadableStreamDefaultReader<Uint8Array>, reader: BodyReader) {
    this.#source = source;
    this.#reader = reader;
  }

  /** Other calls wait for `call` only while this is read, and it ends if the app lets go of `stream`. */
  watch(call: ModelCall, stream: object): void {
    call.abortWhenCollected(stream, () => void this.#source.cancel().catch(() => {}));
    call.watchReader(() => this.#pendingReads > 0);
  }

  /** Gives the bytes for the app. The last read may have some too. */
  read(): Promise<Read> {
    this.#pendingReads++;
    return this.#source.read().then(this.#onRead, this.#onError);
  }

  async cancel(reason?: unknown): Promise<void> {
    if (!this.#isOver && this.#reader.awaitsRest) await waitForRest(this.#drain());
    if (this.#isOver) return;
    this.#isOver = true;
    this.#reader.left();
    await this.#source.cancel(reason);
  }

  async #drain(): Promise<void> {
    while (!this.#isOver && this.#reader.awaitsRest) await this.read();
  }

  readonly #onRead = (read: Read): Read => {
    this.#pendingReads--;
    if (this.#isOver) return read;
    this.#isOver = read.done;
    const value = read.done ? this.#reader.end() : this.#reader.write(read.value);
    return value === read.value ? read : ({ done: read.done, value } as Read);
  };

  readonly #onError = (error: unknown): never => {
    this.#pendingReads--;
    this.#isOver = true;
    throw this.#reader.failed(error);
  };
}

import { MAX_BODY_BYTES } from "./body-readers.ts";

const BATCH_BYTES = 64_000;

/** Passes on only those events of a stream that match a pattern. It looks at many at once, and parses none. */
export class Skimmer {
  readonly #pattern: RegExp;
  readonly #onEvent: (event: string) => void;
  readonly #decoder = new TextDecoder();
  #pieces: Uint8Array[] = [];
  #size = 0;
  /** The start of a line that has not ended yet. */
  #rest = "";

  constructor(pattern: RegExp, onEvent: (event: string) => void) {
    this.#pattern = pattern;
    this.#onEvent = onEvent;
  }

  write(bytes: Uint8Array): Uint8Array {
    this.#pieces.push(bytes);
    this.#size += bytes.length;
    if (this.#size > BATCH_BYTES) this.read();
    return bytes;
  }

  /** Looks at what has been written, followed by `last`. */
  read(last = ""): void {
    const fresh = this.#take() + last;
    const end = fresh.lastIndexOf("\n") + 1;
    const lines = end > 0 ? this.#rest + fresh.slice(0, end) : "";
    this.#rest = (end > 0 || this.#rest.length > MAX_BODY_BYTES ? "" : this.#rest) + fresh.slice(end);
    let to = 0;
    for (const { index } of lines.matchAll(this.#pattern)) {
      if (index < to) continue;
      to = lines.indexOf("\n", index);
      this.#onEvent(`${lines.slice(lines.lastIndexOf("\n", index) + 1, to)}\n\n`);
    }
  }

  #take(): string {
    if (this.#size === 0) return "";
    const bytes = new Uint8Array(this.#size);
    let at = 0;
    for (const piece of this.#pieces) {
      bytes.set(piece, at);
      at += piece.length;
    }
    this.#pieces = [];
    this.#size = 0;
    return this.#decoder.decode(bytes, { stream: true });
  }
}

import type { Readable as NodeReadable } from "node:stream";
import type { ModelCall } from "../../recorder/tap.ts";
import { nodeStreams } from "../../support/platform.ts";
import { withBody } from "../../support/response.ts";
import { hasMethod } from "../../support/values.ts";
import type { BodyReader } from "./body-readers.ts";
import { BodyReading } from "./body-reading.ts";

type Output = ReadableByteStreamController;
type Source = ReadableStream<Uint8Array>;

export const isWebBody = (body: unknown): body is Source => hasMethod(body, "getReader");

/** Mocks give other bodies, and a clone would keep the app's cancel from working. `node-fetch` gives a Node stream. */
export function isObservable(response: Response): boolean {
  const body: unknown = response?.body;
  return isWebBody(body) ? !body.locked : nodeStreams !== undefined && hasMethod(body, "pipe");
}

/** A response with the same content and pace, which passes through `reader`. */
export function observeResponse(response: Response, reader: BodyReader, call?: ModelCall): Response {
  const given: unknown = response.body;
  const { Readable } = isWebBody(given) ? {} : nodeStreams!();
  const source = (Readable ? Readable.toWeb(given as NodeReadable) : given) as Source;
  const reading = new BodyReading(source.getReader(), reader);
  const body = new ReadableStream(new Relay(reading, reader), { highWaterMark: 0 });
  if (call && !reader.readsAhead) reading.watch(call, body);
  if (!Readable) return withBody(response, body);
  return Reflect.construct(response.constructor, [Readable.fromWeb(body as never), response]) as Response;
}

class Relay implements UnderlyingByteSource {
  readonly type = "bytes";
  readonly #reading: BodyReading;
  readonly #reader: Pick<BodyReader, "readsAhead">;
  #pumping: Promise<void> | undefined;
  #isCancelled = false;

  constructor(reading: BodyReading, reader: BodyReader) {
    this.#reading = reading;
    this.#reader = reader;
  }

  start(output: Output): void {
    if (this.#reader.readsAhead) void this.pull(output);
  }

  pull(output: Output): Promise<void> {
    this.#pumping ??= this.#pump(output);
    return this.#pumping;
  }

  cancel(reason: unknown): Promise<void> {
    this.#isCancelled = true;
    return this.#reading.cancel(reason);
  }

  /** Reads until the app has been given something, or further where the reader asks for that. */
  async #pump(output: Output): Promise<void> {
    try {
      for (let hasGiven = false; !hasGiven || this.#reader.readsAhead;) {
        const { done, value } = await this.#reading.read();
        if (this.#isCancelled) return;
        hasGiven = Boolean(value?.length);
        // A byte stream takes over the buffer, which a mock may share with others.
        if (value?.length) output.enqueue(new Uint8Array(value));
        if (!done) continue;
        output.close();
        return output.byobRequest?.respond(0);
      }
    } catch (error) {
      output.error(error);
    } finally {
      this.#pumping = undefined;
    }
  }
}

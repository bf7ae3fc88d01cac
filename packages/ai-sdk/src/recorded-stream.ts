import { SdkStreamContent } from "@runtape/core/adapter";
import type { Flight } from "./flight.ts";
import { pullStream, type Controller, type PullSource } from "./pull-stream.ts";
import { isOpenAIChatChunk } from "./response-facts.ts";
import type { StreamPart } from "./sdk-types.ts";

/** Stands in where a stream ends without its own. */
const END: StreamPart = { type: "finish" };

/** Passes on each part of `stream` when it is asked for, and records it. */
export function recordStream(flight: Flight, stream: ReadableStream<StreamPart>): ReadableStream<StreamPart> {
  const source = new RecordingSource(flight, stream.getReader());
  const recorded = pullStream(source);
  flight.call.abortWhenCollected(recorded, source.abandon.bind(source));
  return recorded;
}

// It never holds the stream that it feeds, or an abandoned one could not be collected.
class RecordingSource implements PullSource<StreamPart> {
  readonly #flight: Flight;
  readonly #reader: ReadableStreamDefaultReader<StreamPart>;
  readonly #content = new SdkStreamContent();
  /** The first error part. The stream goes on after one, and may still report its usage. */
  #failure: StreamPart | undefined;
  #cancelled = false;
  #ended = false;
  #isBeingRead = false;

  constructor(flight: Flight, reader: ReadableStreamDefaultReader<StreamPart>) {
    this.#flight = flight;
    this.#reader = reader;
    flight.call.watchReader(() => this.#isBeingRead);
    flight.interrupt = this.#interrupt.bind(this);
  }

  #interrupt(error: Error): void {
    this.#reader.cancel(error).catch(() => {});
  }

  pull(controller: Controller<StreamPart>): Promise<void> {
    this.#isBeingRead = true;
    return this.#reader.read().then(
      (read) => this.#pass(read, controller),
      (error: unknown) => this.#fail(error, controller),
    );
  }

  #pass(read: ReadableStreamReadResult<StreamPart>, controller: Controller<StreamPart>): Promise<void> | void {
    const flight = this.#flight;
    this.#isBeingRead = false;
    if (this.#cancelled) return;
    if (flight.cutOff) return this.#fail(flight.cutOff, controller);
    try {
      this.#record(read.done ? END : read.value);
    } catch (fault) {
      flight.tap.report(fault);
    }
    if (read.done) return controller.close();
    return flight.addsRawChunks && read.value?.type === "raw" ? this.pull(controller) : controller.enqueue(read.value);
  }

  #fail(error: unknown, controller: Controller<StreamPart>): void {
    const flight = this.#flight;
    this.#isBeingRead = false;
    if (this.#cancelled) return;
    if (!flight.cutOff) {
      flight.fail(error);
      return controller.error(error);
    }
    // As a provider reports an error in the middle of a stream.
    controller.enqueue({ type: "error", error: flight.cutOff });
    controller.close();
  }

  cancel(reason: unknown): Promise<void> {
    this.#cancelled = true;
    // The SDK cancels a stream that has failed, before it tries again.
    if (this.#failure) this.#flight.fail(this.#failure.error);
    else this.#flight.abort();
    return this.#reader.cancel(reason);
  }

  abandon(): void {
    this.cancel(undefined).catch(() => {});
    this.#flight.onAbandoned?.();
  }

  #record(part: StreamPart): void {
    const { call, response } = this.#flight;
    switch (part.type) {
      case "raw":
        // Noted at once, since a limit may end the call at any time.
        if (response.readChunk(part.rawValue)) call.note(response.facts);
        if (isOpenAIChatChunk(part.rawValue)) this.#flight.stopRawChunks();
        return;
      case "response-metadata":
        response.readMetadata(part.id, part.modelId);
        return call.note(response.facts);
      case "error":
        this.#failure ??= part;
        return;
      case "finish":
        return this.#end(part);
      default:
        this.#content.read(part, call);
    }
  }

  #end(finish: StreamPart): void {
    if (this.#ended) return;
    this.#ended = true;
    if (!this.#failure) return this.#flight.end({ ...finish, content: this.#content.parts });
    this.#flight.response.readFinish(finish);
    this.#flight.fail(this.#failure.error);
  }
}

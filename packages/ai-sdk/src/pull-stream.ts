export type Controller<Part> = Pick<ReadableStreamDefaultController<Part>, "close" | "error"> & {
  enqueue(part: Part): void;
};

export interface PullSource<Part> {
  /** Gives the controller one part, or the end, or a last part and the end. It never rejects. */
  pull(controller: Controller<Part>): Promise<void>;
  cancel(reason: unknown): Promise<void>;
}

/**
 * A stream that reads nothing ahead. The SDK pipes it into a transform at once, and then the source writes straight
 * to that transform, since a stream in between costs more for each chunk than all of the recording.
 */
export function pullStream<Part>(source: PullSource<Part>): ReadableStream<Part> {
  const stream = new ReadableStream<Part>(source, { highWaterMark: 0 });
  const pipeThrough: typeof stream.pipeThrough = (transform, options) => {
    if (options)
      return ReadableStream.prototype.pipeThrough.call(stream, transform, options) as typeof transform.readable;
    pipe(source, stream.getReader(), transform.writable.getWriter());
    return transform.readable;
  };
  return Object.defineProperty(stream, "pipeThrough", { value: pipeThrough, writable: true, configurable: true });
}

/** A destination that fails says so through `writer.closed`. */
function ignore(): void {}

/** Does what `pipeTo` does. `lock` keeps the stream locked, and alive for as long as the pipe is. */
function pipe<Part>(
  source: PullSource<Part>,
  lock: ReadableStreamDefaultReader<Part>,
  writer: WritableStreamDefaultWriter<Part>,
): void {
  let isOpen = true;
  const end = (ending: Promise<void>): void => {
    isOpen = false;
    ending.catch(ignore);
  };
  const pull = (): void => void (isOpen && source.pull(controller));
  const controller: Controller<Part> = {
    enqueue: (part) => void writer.write(part).then(pull, ignore),
    close: () => end(writer.close()),
    error: (error) => end(writer.abort(error)),
  };
  writer.closed.catch((reason: unknown) => isOpen && end(lock.cancel(reason)));
  pull();
}

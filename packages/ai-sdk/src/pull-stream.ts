export type Controller<Part> = Pick<ReadableStreamDefaultController<Part>, "close" | "error"> & {
  enqueue(part: Part): void;
};

export interface PullSource<Part> {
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
    void pump(source, stream.getReader(), transform.writable.getWriter());
    return transform.readable;
  };
  return Object.defineProperty(stream, "pipeThrough", { value: pipeThrough, writable: true, configurable: true });
}

/** Does what `pipeTo` does. `lock` keeps the stream locked, and alive for as long as the pipe is. */
async function pump<Part>(
  source: PullSource<Part>,
  lock: ReadableStreamDefaultReader<Part>,
  writer: WritableStreamDefaultWriter<Part>,
): Promise<void> {
  let open = true;
  let written: Promise<void> | undefined;
  // A destination that fails says so through `writer.closed`.
  const ignore = (): void => {};
  const end = (ending: Promise<void>): void => {
    open = false;
    ending.catch(ignore);
  };
  const controller: Controller<Part> = {
    enqueue: (part) => void (written = writer.write(part).catch(ignore)),
    close: () => end(writer.close()),
    error: (error) => end(writer.abort(error)),
  };
  writer.closed.catch((reason: unknown) => open && end(lock.cancel(reason)));
  try {
    while (open) {
      await source.pull(controller);
      await written;
    }
  } catch (error) {
    controller.error(error);
  }
}

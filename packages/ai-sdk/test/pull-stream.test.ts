import { describe, expect, test, vi } from "vitest";
import { pullStream } from "../src/pull-stream.ts";

const readers = {
  directly: (stream) => stream.getReader(),
  "through a transform": (stream) => stream.pipeThrough(new TransformStream()).getReader(),
  "through a transform with options": (stream) => stream.pipeThrough(new TransformStream(), {}).getReader(),
};

describe.each(Object.keys(readers))("read %s", (how) => {
  function open(pull) {
    const cancelled = Promise.withResolvers();
    const source = {
      pull: vi.fn(async (controller) => pull(controller)),
      cancel: async (reason) => cancelled.resolve(reason),
    };
    const stream = pullStream(source);
    return { source, stream, reader: readers[how](stream), cancelled: cancelled.promise };
  }

  test("parts arrive in order, and then the end", async () => {
    const parts = [1, 2];
    const { reader, stream } = open((controller) =>
      parts.length ? controller.enqueue(parts.shift()) : controller.close(),
    );
    expect(stream.locked).toBe(true);
    expect([await reader.read(), await reader.read(), await reader.read()]).toEqual([
      { done: false, value: 1 },
      { done: false, value: 2 },
      { done: true, value: undefined },
    ]);
  });

  test("an endless source is held back until the reader cancels it", async () => {
    const { reader, source, cancelled } = open((controller) => controller.enqueue(1));
    await reader.read();
    await new Promise(setImmediate);
    expect(source.pull.mock.calls.length).toBeLessThanOrEqual(2);
    await reader.cancel("enough");
    expect(await cancelled).toBe("enough");
  });

  test("a source that is waiting is cancelled too", async () => {
    const { reader, cancelled } = open(() => new Promise(() => {}));
    const read = reader.read();
    await new Promise(setImmediate);
    await reader.cancel("enough");
    expect([await cancelled, (await read).done]).toEqual(["enough", true]);
  });

  test("the source's error reaches the reader", async () => {
    const error = new Error("Dropped");
    await expect(open((controller) => controller.error(error)).reader.read()).rejects.toBe(error);
  });
});

import { type BodyReader, readJson } from "./body-readers.ts";
import { BodyReading } from "./body-reading.ts";
import type { ResponseRecording } from "./response-recording.ts";

// A copy of a response costs more than all the rest of recording a call. The OpenAI and Anthropic clients read theirs in
// known ways, so these watch just those. If the body is read in another way, the adapter further out has the answer.

export function peekAtJson(response: Response, recording: ResponseRecording): Response {
  const whole = response.text.bind(response);
  const text = (): Promise<string> =>
    whole().then(
      (read) => {
        readJson(recording, read);
        return read;
      },
      (error: unknown) => Promise.reject(recording.failed(error) as Error),
    );
  return Object.assign(response, { text, json: () => text().then(JSON.parse) });
}

export function peekAtEvents(response: Response, reader: BodyReader, { setup }: ResponseRecording): Response {
  const body = response.body as ReadableStream<Uint8Array>;
  const lock = body.getReader.bind(body);
  function getReader(options?: object): object {
    if (options) return lock(options);
    const source = lock();
    const reading = new BodyReading(source, reader);
    const watched = {
      read: reading.read.bind(reading),
      cancel: reading.cancel.bind(reading),
      releaseLock: () => source.releaseLock(),
    };
    reading.watch(setup.call, watched);
    return watched;
  }
  // Without its iterator, the clients take a reader.
  Object.assign(body, { getReader, [Symbol.asyncIterator]: undefined });
  return response;
}

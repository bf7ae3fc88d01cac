import { parseJson } from "../../support/json.ts";
import type { ResponseRecording } from "./response-recording.ts";

/** A larger body or event passes unread, and its call has an unknown cost. */
export const MAX_BODY_BYTES = 64_000_000;

/** Reads a body piece by piece, and says which bytes the app gets for each. No method throws. */
export interface BodyReader {
  /** Its body is read as it comes in, whether or not the app reads it, since it is paid for all the same. */
  readonly readsAhead: boolean;
  /** The little that is still to come is worth waiting for, when the app leaves. */
  readonly awaitsRest: boolean;
  write(bytes: Uint8Array): Uint8Array;
  end(): Uint8Array | undefined;
  /** The app has cancelled the body. */
  left(): void;
  /** Returns the error that the app is to get. */
  failed(error: unknown): unknown;
}

/** Gathers a whole body. `onText` gets nothing for one that is too large, or that broke off. */
export function textReader(onText: (text: string | undefined) => void, failed?: BodyReader["failed"]): BodyReader {
  const decoder = new TextDecoder();
  let text: string | undefined = "";
  return {
    get readsAhead() {
      return text !== undefined;
    },
    awaitsRest: true,
    write(bytes) {
      if (text !== undefined)
        text = text.length > MAX_BODY_BYTES ? undefined : text + decoder.decode(bytes, { stream: true });
      return bytes;
    },
    end() {
      onText(text);
      return undefined;
    },
    left: () => onText(undefined),
    failed(error) {
      if (failed) return failed(error);
      onText(undefined);
      return error;
    },
  };
}

export function jsonReader(recording: ResponseRecording): BodyReader {
  return textReader(
    (text) => (text === undefined ? recording.setup.call.end() : readJson(recording, text)),
    (error) => recording.failed(error),
  );
}

export function readJson(recording: ResponseRecording, text: string): void {
  const data = parseJson(text);
  if (data === undefined) return void recording.failed(new SyntaxError("The response is not JSON."));
  if (!Array.isArray(data)) return recording.whole(data);
  // Gemini can send the chunks of a stream as one list.
  for (const chunk of data) recording.chunk(chunk);
  recording.endStream(false);
}

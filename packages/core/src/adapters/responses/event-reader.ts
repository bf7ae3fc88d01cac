import { createParser } from "eventsource-parser";
import { parseJson } from "../../support/json.ts";
import { hideUsage } from "../../wire/openai/chat/usage-option.ts";
import { type BodyReader, MAX_BODY_BYTES } from "./body-readers.ts";
import type { ResponseRecording } from "./response-recording.ts";
import { Skimmer } from "./skimmer.ts";

const EVENT_END = /(?<=\n\r?\n)/;
const ENDS_WITH_EVENT = /\n\r?\n$/;
const encoder = new TextEncoder();
const NO_BYTES = new Uint8Array();

export function eventReader(recording: ResponseRecording, readsAhead: boolean): BodyReader {
  const { addsUsage, call, codec } = recording.setup;
  const decoder = new TextDecoder();
  let isHidden = false;
  let sinceLastEvent = 0;
  const parser = createParser({
    onEvent({ data }) {
      sinceLastEvent = 0;
      if (data.startsWith("[DONE]")) return recording.endStream(false);
      const chunk = parseJson(data);
      recording.chunk(chunk);
      isHidden = addsUsage && !hideUsage(chunk);
    },
  });
  /** The start of an event that has not ended yet, and that may have to be hidden. */
  let held = "";
  let tail = "";
  let skimmer: Skimmer | undefined;

  function withoutUsage(event: string): string {
    isHidden = false;
    parser.feed(event);
    return isHidden ? "" : event.replace(/, ?"usage": ?null/, "");
  }

  return {
    readsAhead,
    get awaitsRest() {
      skimmer?.read();
      return recording.awaitsUsage;
    },
    write(bytes) {
      if (skimmer) return skimmer.write(bytes);
      sinceLastEvent += bytes.length;
      if (sinceLastEvent > MAX_BODY_BYTES) {
        const rest = held ? encoder.encode(held + decoder.decode(bytes)) : bytes;
        held = "";
        return rest;
      }
      const text = decoder.decode(bytes, { stream: true });
      if (!addsUsage) {
        parser.feed(text);
        if (codec.facts && call.outerHasPieces && ENDS_WITH_EVENT.test(text.slice(-3)))
          skimmer = new Skimmer(codec.facts, (event) => parser.feed(event));
        return bytes;
      }
      // Only the new text is searched, so that a long event is not searched again for each piece.
      const endsEvent = EVENT_END.test(tail + text);
      tail = (tail + text).slice(-2);
      held += text;
      if (!endsEvent) return NO_BYTES;
      const events = held.split(EVENT_END);
      held = ENDS_WITH_EVENT.test(held.slice(-3)) ? "" : (events.pop() as string);
      return encoder.encode(events.map(withoutUsage).join(""));
    },
    end() {
      skimmer?.read("\n");
      // Some servers leave out the blank line after their last event.
      const last = withoutUsage(`${held}\n\n`).slice(0, -2);
      recording.endStream(false);
      return encoder.encode(last);
    },
    left() {
      skimmer?.read();
      recording.endStream(true);
    },
    failed(error) {
      skimmer?.read();
      return recording.failed(error);
    },
  };
}

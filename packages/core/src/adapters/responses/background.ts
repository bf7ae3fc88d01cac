import type { ModelCall } from "../../recorder/tap.ts";
import { shared } from "../../support/shared.ts";
import { unref } from "../../support/timers.ts";
import type { Body, ModelResult, RecordedAnswer } from "../../wire/types.ts";

/** A background response that the app has yet to fetch. */
export interface Background {
  /** Takes the response as it is now, which may still be pending. */
  update(response: unknown): void;
  /** Set in a replay, where fetching it must send nothing. */
  replay: { answer: RecordedAnswer; body: Body } | undefined;
}

/** After this its cost stays unknown. */
const MAX_WAIT_MS = 3_600_000;
const MAX_RESPONSES = 10_000;
const RETRIEVAL = /\/responses\/([^/?]+)(?:\/cancel)?(?:\?|$)/;

const responses = shared("background responses", () => new Map<string, Background & { giveUp(): void }>());

export function isPending({ finishReason }: ModelResult): boolean {
  return finishReason === "queued" || finishReason === "in_progress";
}

/** Keeps a call open until the app fetches its result, which has the usage. */
export function awaitRetrieval(call: ModelCall, responseId: string, background: Background): () => void {
  const forget = (): void => {
    clearTimeout(timer);
    responses.delete(responseId);
  };
  const giveUp = (): void => {
    forget();
    call.end();
  };
  const timer = unref(setTimeout(giveUp, MAX_WAIT_MS));
  responses.get(responseId)?.giveUp();
  if (responses.size >= MAX_RESPONSES) responses.values().next().value?.giveUp();
  responses.set(responseId, { ...background, giveUp });
  return forget;
}

export function hasBackgroundResponses(): boolean {
  return responses.size > 0;
}

/** The response that a request to this URL fetches or cancels, if it is awaited. */
export function backgroundAt(url: string): Background | undefined {
  return responses.get(RETRIEVAL.exec(url)?.[1] ?? "");
}

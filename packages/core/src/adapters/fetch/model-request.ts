import { isControlError } from "../../errors/control-error.ts";
import { errorFrom } from "../../errors/error-info.ts";
import type { ModelCall, Tap } from "../../recorder/tap.ts";
import { type ModelRequest, WIRE } from "../../run/requests.ts";
import { eitherSignal } from "../../support/signals.ts";
import { askForUsage } from "../../wire/openai/chat/usage-option.ts";
import { responseOfAnswer } from "../../wire/replayed-response.ts";
import type { Body, Codec, DecodedRequest, RecordedAnswer } from "../../wire/types.ts";
import { jsonReader } from "../responses/body-readers.ts";
import { eventReader } from "../responses/event-reader.ts";
import { heldResponse } from "../responses/held-response.ts";
import { isObservable, isWebBody, observeResponse } from "../responses/observe-response.ts";
import { peekAtEvents, peekAtJson } from "../responses/peek-response.ts";
import { readRefused } from "../responses/refused-response.ts";
import { ResponseRecording } from "../responses/response-recording.ts";
import { needsUsageOption, noteUsageRefusal } from "../responses/stream-usage.ts";
import { noteFailure, retryKeyOf } from "./client-retries.ts";
import { httpError, PROVIDER_ERROR, providerError, refusalResponse } from "./errors.ts";
import type { Outgoing } from "./outgoing.ts";

export interface ReadableRequest {
  tap: Tap;
  outgoing: Outgoing;
  codec: Codec;
  body: Body;
  streamUsage: boolean;
  /** An official client makes it for a framework, which records the request and the answer but not the figures. */
  addsFigures: boolean;
}

/** Sends a request in a known format, or answers it from a recording, and records it. */
export async function sendModelRequest(request: ReadableRequest): Promise<Response> {
  const { tap, outgoing, codec, body } = request;
  const decoded = decode(request);
  const retryKey = retryKeyOf(outgoing);
  let call: ModelCall;
  try {
    call = tap.startModelCall({
      ...decoded,
      ...wireFactsOf(outgoing),
      provider: codec.provider,
      deferred: decoded.stream,
      retryKey,
    });
    if (call.wait) await call.wait;
  } catch (refusal) {
    return refusalResponse(refusal, decoded.stream);
  }

  // A signed request cannot be changed.
  const addsUsage =
    request.streamUsage && needsUsageOption(codec, outgoing.origin, body) && !outgoing.headers.has("x-amz-date");
  const controller = new AbortController();
  const setup = { codec, body, tap, call, addsUsage, errorOf: providerError };
  const recording = new ResponseRecording(setup, (error) => controller.abort(error));
  const signal = signalOf(request, controller);
  const send = (): Promise<Response> | Response => {
    const sent = setup.addsUsage ? askForUsage(body) : body;
    if (call.replay) return replayed(request, call.replay, sent, decoded.stream);
    return call.within(() => outgoing.send(signal, setup.addsUsage ? textOf(sent, request) : undefined));
  };

  try {
    for (let response = await send(); ; response = await send()) {
      if (!(response?.status >= 400)) {
        const observed = observe(response, recording, decoded.stream, signal, request.addsFigures);
        return call.holdsReply ? await heldResponse(observed, call) : observed;
      }
      const refused = await readRefused(response);
      if (!setup.addsUsage || !noteUsageRefusal(outgoing.origin, response.status, refused.text)) {
        noteFailure(outgoing, retryKey);
        call.fail(httpError(response.status, refused.text));
        return refused.response;
      }
      setup.addsUsage = false;
    }
  } catch (error) {
    if (recording.cutOff) return refusalResponse(recording.cutOff, decoded.stream);
    if (call.holdsReply && isControlError(error)) return refusalResponse(error, decoded.stream);
    noteFailure(outgoing, retryKey);
    throw recording.failed(error);
  }
}

function signalOf({ outgoing: { signal }, addsFigures }: ReadableRequest, controller: AbortController): AbortSignal {
  if (signal && (!addsFigures || signal.aborted)) return eitherSignal(signal, controller.signal);
  // The official clients make a signal for each request, so a listener leaks nothing, and it costs far less.
  signal?.addEventListener("abort", () => controller.abort(signal.reason));
  return controller.signal;
}

/** Adds the usage option to the app's own text where it can, since parsing rounds a large seed. */
function textOf(sent: Body, { body, outgoing: { text } }: ReadableRequest): string {
  if (!text || "stream_options" in body) return JSON.stringify(sent);
  return `${text.trimEnd().slice(0, -1)},"stream_options":${JSON.stringify(sent.stream_options)}}`;
}

/** What every request that the tap sees has in common. */
export function wireFactsOf({
  origin,
  signal,
}: Outgoing): Pick<ModelRequest, "source" | "baseUrl" | "signal" | "canWait" | "seesWire"> {
  return { source: WIRE, baseUrl: origin, signal, canWait: true, seesWire: true };
}

function decode({ tap, outgoing, codec, body }: ReadableRequest): DecodedRequest {
  try {
    return codec.readRequest({ body, url: outgoing.url, headers: { get: (name) => outgoing.headers.get(name) } });
  } catch (error) {
    // The call still counts against the limits.
    tap.report(error);
    return { operation: codec.operation, model: null, stream: body.stream === true, messages: [] };
  }
}

function replayed(
  { outgoing, codec }: ReadableRequest,
  answer: RecordedAnswer,
  body: Body,
  isStream: boolean,
): Response {
  const { error, messages, wasAborted } = answer;
  outgoing.signal?.throwIfAborted();
  if (wasAborted && !isStream) throw new DOMException("This operation was aborted", "AbortError");
  // The recorded request had no response at all.
  if (error && messages.length === 0 && error.status === undefined && error.name !== PROVIDER_ERROR)
    throw error.name === "TypeError" ? new TypeError(error.message) : errorFrom(error);
  return responseOfAnswer(codec, answer, { body, url: outgoing.url, headers: outgoing.headers }, isStream);
}

function observe(
  response: Response,
  recording: ResponseRecording,
  isStream: boolean,
  signal: AbortSignal,
  addsFigures: boolean,
): Response {
  const { call, tap, addsUsage } = recording.setup;
  try {
    if (isObservable(response)) {
      const type = response.headers.get("content-type") ?? "";
      const hasEvents = type.includes("event-stream") || (isStream && !type.includes("json"));
      // The abort of a stream that nobody is reading shows nowhere else.
      if (hasEvents) signal.addEventListener("abort", () => recording.failed(signal.reason), { once: true });
      if (addsFigures && !addsUsage && isWebBody(response.body))
        return hasEvents
          ? peekAtEvents(response, eventReader(recording, false), recording)
          : peekAtJson(response, recording);
      return observeResponse(response, hasEvents ? eventReader(recording, false) : jsonReader(recording), call);
    }
  } catch (error) {
    tap.report(error);
  }
  call.end();
  return response;
}

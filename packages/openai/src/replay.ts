import type { ErrorInfo } from "@runtape/core";
import { askForUsage, eventStreamOf, type RecordedAnswer } from "@runtape/core/adapter";
import { type Arrival, bodyError, type CallSetup, errorsOf, type RequestOptions } from "./sdk.ts";

/**
 * Answers a call from its recording with the response that the provider would have sent, so that the client's own
 * parsers make the result. Recorded failures are retried as the client would, without the wait.
 */
export async function replay(
  setup: CallSetup,
  options: RequestOptions,
  live: () => Promise<Arrival>,
): Promise<Arrival> {
  const { call, client } = setup;
  for (let retriesLeft = options.maxRetries ?? client.maxRetries; call.replay; retriesLeft--) {
    const answer = asClientSaw(call.replay);
    const { error, messages, wasAborted, wasRetried } = answer;
    if (options.signal?.aborted || (wasAborted && !options.stream)) throw new (errorsOf(client).APIUserAbortError)();
    const failure = error && messages.length === 0 ? await requestFailure(setup, error) : undefined;
    if (!failure && (!error || options.stream)) return arrivalOf(setup, options, answer);
    if (!failure?.retried || !wasRetried || retriesLeft <= 0) throw failure?.error ?? bodyError(client, error);
    call.retry(failure.error);
  }
  return live();
}

/** To the client, a signal that times out is like any other that aborts. */
function asClientSaw(answer: RecordedAnswer): RecordedAnswer {
  return answer.error?.name === "TimeoutError" ? { ...answer, error: null, wasAborted: true } : answer;
}

/** Nothing if the request succeeded and the error came later. */
async function requestFailure(
  { client, codec }: CallSetup,
  error: ErrorInfo,
): Promise<{ error: Error; retried: boolean } | undefined> {
  const { status, message } = error;
  if (status !== undefined && status >= 400 && status < 600) {
    const retried = await client.shouldRetry(new Response(null, { status }));
    return { error: client.makeStatusError(status, codec.buildError(error), undefined, new Headers()), retried };
  }
  const { APIConnectionError, APIConnectionTimeoutError } = errorsOf(client);
  if (message.startsWith("Request timed out.")) return { error: new APIConnectionTimeoutError(), retried: true };
  if (message.startsWith("Connection error.")) return { error: new APIConnectionError({ message }), retried: true };
  return undefined;
}

function arrivalOf({ codec, body, addsUsage }: CallSetup, options: RequestOptions, answer: RecordedAnswer): Arrival {
  // The body as it would be sent, in which the client has filled in a format for embeddings.
  const sent = options.body ?? body;
  const request = { body: addsUsage ? askForUsage(sent) : sent };
  const events = options.stream ? codec.buildEvents?.(answer, request) : undefined;
  const response = events ? eventStreamOf(codec, events) : Response.json(codec.buildResponse(answer, request));
  return { response, options, controller: controllerOf(options), requestLogID: "replay", startTime: Date.now() };
}

function controllerOf({ signal, stream }: RequestOptions): AbortController {
  const controller = new AbortController();
  if (stream) signal?.addEventListener("abort", () => controller.abort(), { once: true });
  return controller;
}

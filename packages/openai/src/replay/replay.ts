import type { ErrorInfo } from "@runtape/core";
import type { RecordedAnswer } from "@runtape/core/adapter";
import type { CallSetup } from "../recording.ts";
import { type Arrival, bodyError, type Client, errorsOf, type RequestOptions } from "../sdk.ts";
import { withUsageOption } from "../stream-usage.ts";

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
    const { error, messages, wasAborted, wasRetried } = call.replay;
    if (options.signal?.aborted || (wasAborted && !options.stream)) throw new (errorsOf(client).APIUserAbortError)();
    const failure = error && messages.length === 0 ? await requestFailure(client, error) : undefined;
    if (!failure && (!error || options.stream)) return arrivalOf(setup, options, call.replay);
    if (!failure?.retried || !wasRetried || retriesLeft <= 0) throw failure?.error ?? bodyError(client, error);
    call.retry(failure.error);
  }
  return live();
}

/** Nothing if the request succeeded and the error came later. */
async function requestFailure(
  client: Client,
  { status, code, message }: ErrorInfo,
): Promise<{ error: Error; retried: boolean } | undefined> {
  if (status !== undefined && status >= 400 && status < 600) {
    // The client puts the status before the message again.
    const error = { message: message.replace(`${status} `, ""), code };
    const retried = await client.shouldRetry(new Response(null, { status }));
    return { error: client.makeStatusError(status, { error }, undefined, new Headers()), retried };
  }
  const { APIConnectionError, APIConnectionTimeoutError } = errorsOf(client);
  if (message.startsWith("Request timed out.")) return { error: new APIConnectionTimeoutError(), retried: true };
  if (message.startsWith("Connection error.")) return { error: new APIConnectionError({ message }), retried: true };
  return undefined;
}

function arrivalOf({ api, body, addsUsage }: CallSetup, options: RequestOptions, answer: RecordedAnswer): Arrival {
  const sent = addsUsage ? withUsageOption(options, body).body! : body;
  const events = options.stream ? api.replayStream?.(answer, sent) : undefined;
  if (answer.error) events?.push({ error: { message: answer.error.message, code: answer.error.code } });
  const response = events
    ? new Response(events.map(serverSentEvent).join("") + (api.hasUsageOption ? "data: [DONE]\n\n" : ""), {
        headers: { "content-type": "text/event-stream" },
      })
    : Response.json(api.replay(answer, sent));
  return { response, options, controller: controllerOf(options), requestLogID: "replay", startTime: Date.now() };
}

function serverSentEvent(event: { type?: string }): string {
  return `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
}

function controllerOf({ signal, stream }: RequestOptions): AbortController {
  const controller = new AbortController();
  if (stream) signal?.addEventListener("abort", () => controller.abort(), { once: true });
  return controller;
}

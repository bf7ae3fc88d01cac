import { parseJson } from "./json.ts";
import { type Client, errorsOf } from "./sdk.ts";

const BODY_TIMEOUT_MS = 1000;

/** The client drops the error of an attempt that it retries, so it is rebuilt here. */
export interface FailedAttempt {
  error: unknown;
  /** The body of the response, if there was one. */
  text: string;
}

export async function refusedAttempt(client: Client, response: Response): Promise<FailedAttempt> {
  const text = await copyOfText(response).catch(() => "");
  const json = parseJson(text);
  return { error: client.makeStatusError(response.status, json, json ? undefined : text, response.headers), text };
}

async function copyOfText(response: Response): Promise<string> {
  if (!(response.body instanceof ReadableStream)) return "";
  // The client cannot discard its own body while this copy is open, so a stalled one is given up.
  const signal = AbortSignal.timeout(BODY_TIMEOUT_MS);
  const stalled = new Promise<string>((resolve) => signal.addEventListener("abort", () => resolve("")));
  const copy = response.clone().body?.pipeThrough(new TransformStream(), { signal });
  return Promise.race([new Response(copy).text(), stalled]);
}

export function brokenAttempt(client: Client, cause: unknown, timedOut: boolean): FailedAttempt {
  const { APIConnectionError, APIConnectionTimeoutError } = errorsOf(client);
  return { error: timedOut ? new APIConnectionTimeoutError() : new APIConnectionError({ cause }), text: "" };
}

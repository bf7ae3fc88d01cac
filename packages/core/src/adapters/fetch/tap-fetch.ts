import { learnCredentials } from "../../privacy/credentials.ts";
import { isIgnored, runIgnored } from "../../run/context.ts";
import { type Endpoint, endpointOf } from "../../wire/endpoints.ts";
import type { Body } from "../../wire/types.ts";
import { backgroundAt, hasBackgroundResponses } from "../responses/background.ts";
import { chooseTap, type Coverage, isKnownFurtherOut, mayRecord } from "./choose-tap.ts";
import { isFromOfficialClient } from "./client-retries.ts";
import { looksPaid } from "./looks-paid.ts";
import { type ReadableRequest, sendModelRequest } from "./model-request.ts";
import { type FetchInput, methodOf, Outgoing, type Send, urlOf } from "./outgoing.ts";
import { retrieve } from "./retrieval.ts";
import { sendUnreadable } from "./unreadable-request.ts";

/** Cheap enough for every request of the process. */
export function mayBeTapped(input: FetchInput, init: RequestInit | undefined): boolean {
  if (typeof input !== "string" || hasBackgroundResponses()) return true;
  const method = init?.method ?? "GET";
  return typeof method === "string" && endpointOf(method, input) !== undefined;
}

/** Makes a request through `send`, and records it if it is a paid one. Any other passes untouched and unread. */
export function tapFetch(coverage: Coverage, send: Send, input: FetchInput, init?: RequestInit): Promise<Response> {
  return routeOf(coverage, send, input, init)?.() ?? send(input, init);
}

function routeOf(
  coverage: Coverage,
  send: Send,
  input: FetchInput,
  init: RequestInit | undefined,
): (() => Promise<Response>) | undefined {
  try {
    const background = hasBackgroundResponses() && !isIgnored() ? backgroundAt(urlOf(input)) : undefined;
    if (background && methodOf(input, init).toUpperCase() !== "DELETE")
      return () => retrieve(background, new Outgoing(send, input, init));
    const endpoint = mayRecord(coverage) ? endpointOf(methodOf(input, init), urlOf(input)) : undefined;
    const tap = endpoint && chooseTap(coverage, endpoint.operation, endpoint.codec !== undefined);
    if (!endpoint || !tap) return undefined;
    const outgoing = new Outgoing(send, input, init);
    const { codec, operation } = endpoint;
    if (codec && isKnownFurtherOut(tap, operation) && isFromOfficialClient(outgoing)) {
      const body = outgoing.isPlain ? {} : outgoing.readBody();
      if (body && !(body instanceof Promise))
        return routeTo({ tap, outgoing, codec, body, addsFigures: true }, coverage);
    }
    const body = outgoing.readBody();
    if (!(body instanceof Promise)) return routeByBody(coverage, outgoing, endpoint, body);
    return () =>
      body.then(
        (read) => routeByBody(coverage, outgoing, endpoint, read)(),
        () => outgoing.send(),
      );
  } catch {
    // The arguments are not those of a request, and `fetch` says so itself.
    return undefined;
  }
}

function routeByBody(
  coverage: Coverage,
  outgoing: Outgoing,
  endpoint: Endpoint,
  body: Body | null | undefined,
): () => Promise<Response> {
  const { codec, operation } = endpoint;
  const isPaid =
    body === undefined
      ? looksPaid(outgoing.origin, outgoing.url, (name) => outgoing.headers.get(name))
      : body !== null && endpoint.accepts(body);
  const tap = isPaid ? chooseTap(coverage, operation, Boolean(codec && body)) : undefined;
  // Ignored, so that no other layer takes it for a model's by its path.
  if (!tap) return () => runIgnored(() => outgoing.send());
  if (codec && body) return routeTo({ tap, outgoing, codec, body, addsFigures: false }, coverage);
  learnCredentials(outgoing.url, outgoing.headers);
  return () => sendUnreadable(tap, outgoing, operation, body ?? undefined);
}

function routeTo(
  request: Omit<ReadableRequest, "streamUsage">,
  { streamUsage = true }: Coverage,
): () => Promise<Response> {
  learnCredentials(request.outgoing.url, request.outgoing.headers);
  return () => sendModelRequest({ ...request, streamUsage });
}

import { type Coverage, coverageOf, patchMethod } from "@runtape/core/adapter";
import { hookEndpoints } from "./endpoints.ts";
import type { OpenAIOptions } from "./record-call.ts";
import type { Client } from "./sdk.ts";
import { hookFetch, hookRequests } from "./transport.ts";

/**
 * Returns a copy of an `OpenAI` or `AzureOpenAI` client whose model calls are recorded. The original is untouched.
 *
 * @example
 * const openai = wrapOpenAI(new OpenAI(), { recorder });
 */
export function wrapOpenAI<OpenAI extends { baseURL: string; chat: object }>(
  client: OpenAI,
  options: OpenAIOptions = {},
): OpenAI {
  if (typeof client !== "object" || !client || !("makeRequest" in client && "withOptions" in client)) {
    throw new TypeError("wrapOpenAI needs a client of openai 6 or 7, as in wrapOpenAI(new OpenAI()).");
  }
  const coverage = coverageOf("wrapOpenAI", options);
  return instrument(copyOf(client as unknown as Client), options, coverage) as unknown as OpenAI;
}

function copyOf(client: Client): Client {
  // The class's own method, since that of a wrapped client would wrap the copy with the older options.
  const copy = (Object.getPrototypeOf(client) as Client).withOptions.call(client, { apiVersion: client.apiVersion });
  // `withOptions` forgets a key set after construction, a subclass's fields and, in version 6, Azure's deployment.
  const state = Object.entries(client).filter(
    ([, value]) => (value as { _client?: unknown } | null)?._client !== client,
  );
  return Object.assign(copy, Object.fromEntries(state));
}

function instrument(client: Client, options: OpenAIOptions, coverage: Coverage): Client {
  hookEndpoints(client, (path) => path, options);
  hookRequests(client);
  // With X.509 credentials the client refuses to work if its own fetch method is replaced.
  if (client._options.workloadIdentity?.type !== "x509") hookFetch(client, () => coverage);
  patchMethod<Client, [object], Client>(
    client,
    "withOptions",
    (withOptions) =>
      function (overrides) {
        return instrument(withOptions.call(this, overrides), options, coverage);
      },
  );
  return client;
}

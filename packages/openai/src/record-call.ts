import {
  type Codec,
  type FetchOptions,
  learnCredentials,
  markUnretryable,
  type Method,
  type ModelRequest,
  needsUsageOption,
  type Prompt,
  type Tap,
  tapOf,
} from "@runtape/core/adapter";
import { EXCHANGE, Exchange, type MarkedOptions } from "./exchange.ts";
import { type APIPromise, type Body, bodyError, type Client, type Resource } from "./sdk.ts";

/** The options of `wrapOpenAI` and `patchOpenAI`. */
export type OpenAIOptions = FetchOptions;

type Create = Method<Resource, [Body | undefined, (MarkedOptions | null)?], APIPromise>;

/** Wraps a method such as `chat.completions.create`. The app gets the client's own promise back. */
export function recordCalls(codec: Codec, { recorder, streamUsage = true }: OpenAIOptions): (create: Create) => Create {
  return (create) =>
    function (params, options) {
      if (!params || options?.[EXCHANGE]) return create.call(this, params, options);
      const client = this._client;
      const body = options?.body ?? params;
      const tap = tapOf(recorder);
      learnCredentials({ apiKey: client.apiKey }, client._options.defaultHeaders, options?.headers);
      let exchange: Exchange;
      try {
        const call = tap.startModelCall(describe(codec, client, body, options, tap));
        const addsUsage = streamUsage && needsUsageOption(codec, client.baseURL, body);
        exchange = new Exchange({
          codec,
          client,
          body,
          tap,
          call,
          addsUsage,
          errorOf: (error) => bodyError(client, error),
        });
      } catch (refusal) {
        // Options that reject give an `APIPromise` that rejects, with nothing sent.
        return client.post("", Promise.reject(markUnretryable(refusal as Error)));
      }
      const mark = (given: MarkedOptions | null | undefined): MarkedOptions => ({ ...given, [EXCHANGE]: exchange });
      const marked = options instanceof Promise ? (options.then(mark) as MarkedOptions) : mark(options);
      return exchange.watch(create.call(this, params, marked));
    };
}

function describe(
  codec: Codec,
  client: Client,
  body: Body,
  options: MarkedOptions | null | undefined,
  tap: Tap,
): ModelRequest {
  let prompt: Prompt;
  try {
    prompt = codec.readRequest({ body });
  } catch (error) {
    // The call still counts against the limits, and the provider says what is wrong with it.
    tap.report(error);
    prompt = { messages: [] };
  }
  const helper = options?.__metadata?.helperMethod ?? options?.headers?.["X-Stainless-Helper-Method"];
  return {
    source: "openai",
    operation: codec.operation,
    provider: client.apiVersion ? "azure.ai.openai" : "openai",
    baseUrl: client.baseURL,
    model: (typeof body.model === "string" && body.model) || client.deploymentName || null,
    messages: prompt.messages,
    tools: prompt.tools,
    settings: prompt.settings,
    previousResponseId: prompt.previousResponseId,
    providerConversationId: prompt.providerConversationId,
    canWait: true,
    // A `fetch` of the app's own may send further requests.
    seesWire: !client._options.fetch,
    sendsDirectly: !client._options.fetch,
    signal: options?.signal,
    // These helpers send their first request from a timer.
    deferred: helper === "stream" || helper === "runTools",
  };
}

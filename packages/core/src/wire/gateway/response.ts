import { fieldsOf } from "../../support/values.ts";
import { recordsOf, textOf } from "../fields.ts";
import type { AnswerSink, Body, DecodedResponse, ResponseFacts, StreamReader } from "../types.ts";
import { dollars } from "../usage/stated-cost.ts";
import { SdkStreamContent } from "./content.ts";
import { fromSdkContent } from "./messages.ts";
import type { SdkFinish, SdkPart, SdkStreamPart } from "./types.ts";

export function readGatewayResponse(response: Body): DecodedResponse {
  const { id, modelId } = fieldsOf(response.response);
  const facts = readSdkFinish(response);
  return {
    ...facts,
    messages: response.content ? fromSdkContent(response.content as SdkPart[]) : [],
    model: facts.model ?? textOf(modelId),
    responseId: textOf(id),
    error: response.error,
  };
}

/** What the end of an answer says. It names a model and a cost only where the gateway has stated them. */
export function readSdkFinish({ usage, finishReason, providerMetadata }: SdkFinish): ResponseFacts {
  const { unified = finishReason, raw } = fieldsOf(finishReason);
  const facts: ResponseFacts = {
    usage: usage && hasTokens(usage) ? usage : fieldsOf(usage).raw,
    finishReason: textOf(unified === "other" ? (raw ?? unified) : unified),
  };
  for (const name in providerMetadata) facts.serviceTier ||= textOf(providerMetadata[name]?.serviceTier);
  return providerMetadata?.gateway ? { ...facts, ...gatewayFactsOf(fieldsOf(providerMetadata.gateway)) } : facts;
}

/** The model that answered, which after a fallback is not the one requested, and what the call cost. */
function gatewayFactsOf({ routing, cost, marketCost }: Readonly<Body>): ResponseFacts {
  const { modelAttempts, attempts, canonicalSlug } = fieldsOf(routing);
  const served = successOf(modelAttempts);
  const { credentialType } = successOf(served.providerAttempts ?? attempts);
  const [charged, market] = [dollars(cost), dollars(marketCost)];
  // With the user's own key the gateway charges only a fee, and the model's maker bills the market price.
  const hasOwnKey = credentialType ? credentialType === "byok" : charged === 0;
  const withOwnKey = market ? market + (charged ?? 0) : undefined;
  return { model: textOf(served.canonicalSlug ?? canonicalSlug), costUsd: hasOwnKey ? withOwnKey : charged };
}

function successOf(attempts: unknown): Readonly<Body> {
  return fieldsOf(recordsOf(attempts).findLast(({ success }) => success));
}

type Count = number | { total?: number } | undefined;

/** Where a provider reports no usage, the SDK gives zeros or NaN. No real call has no tokens at all. */
function hasTokens(usage: { tokens?: Count; inputTokens?: Count; outputTokens?: Count }): boolean {
  return isSome(usage.inputTokens) || isSome(usage.outputTokens) || isSome(usage.tokens);
}

const isSome = (count: Count): boolean => Boolean(typeof count === "object" ? count?.total : count);

export function readGatewayStream(sink: AnswerSink): StreamReader {
  return new GatewayReader(sink);
}

class GatewayReader implements StreamReader {
  answered = false;
  hasUsage = false;
  readonly #sink: AnswerSink;
  readonly #content = new SdkStreamContent();
  /** The first error part. The stream goes on after one, and may still report its usage. */
  #failure: SdkStreamPart | undefined;

  constructor(sink: AnswerSink) {
    this.#sink = sink;
  }

  read(event: Body): void {
    const part = event as unknown as SdkStreamPart;
    this.#content.read(part, this.#sink);
    if (part.type === "response-metadata")
      this.#sink.note({ responseId: textOf(part.id), model: textOf(part.modelId) });
    else if (part.type === "error") this.#failure ??= part;
    else if (part.type === "finish") {
      this.answered = this.hasUsage = true;
      this.#sink.note(readSdkFinish(part));
      this.end();
    }
  }

  end(): void {
    if (this.#failure) this.#sink.fail(this.#failure.error);
    else this.#sink.end({ messages: fromSdkContent(this.#content.parts) });
  }
}

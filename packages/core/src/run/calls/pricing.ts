import { errorInfoOf } from "../../errors/error-info.ts";
import { wasNeverSent } from "../../errors/never-sent.ts";
import { type Charge, FREE } from "../../limits/account.ts";
import type { Estimated } from "../../limits/estimator.ts";
import { charactersOf } from "../../payload/messages.ts";
import { type Counted, isBillable } from "../../trace/totals.ts";
import { readUsage } from "../../wire/usage/usage.ts";
import type { Runtime } from "../runtime.ts";
import { type Answer, NO_TOKENS } from "./answer.ts";
import type { CallRecord } from "./call-record.ts";
import type { Ending } from "./span-line.ts";

// The money step of an attempt.

const OUTPUT_CAPS = ["maxOutputTokens", "max_tokens", "max_completion_tokens", "max_output_tokens", "maxTokens"];

/** An answer with its price. */
export interface Priced {
  answer: Answer;
  counted: Counted;
}

export function estimatedOf({ request, provider, startedAt, inputCharacters }: CallRecord): Estimated {
  const { operation, settings, model } = request;
  // A wrapped function's settings keep the names that its client gives them.
  const cap = OUTPUT_CAPS.map((name) => settings?.[name]).find(Boolean);
  const allowed = (Number(cap) || Infinity) * (Number(settings?.["n"]) || 1);
  const tier = settings?.["serviceTier"];
  return {
    provider,
    requestedModel: model,
    serviceTier: typeof tier === "string" ? tier : undefined,
    at: startedAt,
    inputCharacters,
    maxOutputTokens: operation === "embeddings" ? 0 : allowed > 0 ? allowed : Infinity,
  };
}

export function priceOf(
  runtime: Runtime,
  record: CallRecord,
  given: Answer,
  ending: Ending,
  replayed: boolean,
): Priced {
  const { status, error } = ending;
  const isUnsent = status !== "ok" && !given.reading && !replayed && (record.wasAborted || wasNeverSent(error));
  const answer = isUnsent ? { ...given, reading: readUsage(NO_TOKENS) } : given;
  const requestedModel = record.request.model;
  const { reading, cached, hostedTools, serviceTier, provider = record.provider, model = requestedModel } = answer;
  const call = { provider, model, requestedModel, serviceTier, at: record.startedAt, reading, hostedTools };
  let costUsd: number | null = null;
  try {
    costUsd = tidy(replayed || cached || isUnsent ? 0 : (answer.costUsd ?? runtime.pricer.cost(call)));
  } catch (fault) {
    runtime.report(fault);
  }
  const info = error === undefined ? null : errorInfoOf(error);
  return {
    answer,
    counted: { kind: "llm", status, error: info, usage: reading?.usage ?? null, costUsd, cached, replayed },
  };
}

/** What it counts as against the limits: an estimate where its cost is unknown. The estimator learns from it. */
export function chargeOf({ estimator }: Runtime, record: CallRecord, { answer, counted }: Priced): Charge {
  const { usage, costUsd, replayed } = counted;
  if (replayed || counted.cached || !(isBillable(counted) || usage || costUsd)) return FREE;
  const estimated = estimatedOf(record);
  Object.assign(estimated, { model: answer.model, reading: answer.reading, hostedTools: answer.hostedTools });
  estimated.serviceTier = answer.serviceTier ?? answer.reading?.serviceTier ?? estimated.serviceTier;
  const outputCharacters = usage?.outputTokens == null ? charactersOf(answer.messages) : 0;
  return estimator.after(estimated, usage, costUsd, outputCharacters);
}

/** Drops the noise of binary arithmetic, which would double the length of the number. */
function tidy(costUsd: number | null): number | null {
  return costUsd !== null && Number.isFinite(costUsd) && costUsd >= 0 ? Math.round(costUsd * 1e12) / 1e12 : null;
}
